<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/BinarySnake">
  </gresource>
</gresources>

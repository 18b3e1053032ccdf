<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/BinarySnake">
    <file>examples/corridor.bsnake</file>
    <file>examples/forest.bsnake</file>
    <file>examples/heist.bsnake</file>
    <file>style.css</file>
    <file>style-contrast.css</file>
    <file>style-home.css</file>
    <file>art/alert.svg</file>
    <file>art/archer-a.svg</file>
    <file>art/archer-b.svg</file>
    <file>art/arrow.svg</file>
    <file>art/brambles.svg</file>
    <file>art/camera.svg</file>
    <file>art/guard.svg</file>
    <file>art/hit.svg</file>
    <file>art/lock-closed.svg</file>
    <file>art/lock-open.svg</file>
    <file>art/patrol.svg</file>
    <file>art/snake-caught.svg</file>
    <file>art/snake.svg</file>
    <file>art/star-empty.svg</file>
    <file>art/star.svg</file>
    <file>art/terminal-open.svg</file>
    <file>art/terminal.svg</file>
    <file>art/tree-round.svg</file>
    <file>art/tree.svg</file>
    <file alias="art/snake.argb">snake.argb</file>
    <file alias="art/camera.argb">camera.argb</file>
    <file alias="art/patrol.argb">patrol.argb</file>
    <file alias="art/terminal.argb">terminal.argb</file>
    <file alias="art/archer-a.argb">archer-a.argb</file>
    <file alias="art/archer-b.argb">archer-b.argb</file>
    <file alias="art/tree.argb">tree.argb</file>
  </gresource>
  <gresource prefix="/com/example/BinarySnake/ui">
    <file>app/bs-preferences.ui</file>
    <file>archers/bs-archers-setup-page.ui</file>
    <file>classroom/bs-class-page.ui</file>
    <file>classroom/bs-maker-page.ui</file>
    <file>corridor/bs-free-play-page.ui</file>
    <file>help/bs-help.ui</file>
    <file>practice/bs-practice-setup-page.ui</file>
    <file>window/bs-main-menu.ui</file>
  </gresource>
  <gresource prefix="/com/example/BinarySnake/icons/scalable/actions">
    <file alias="bs-down-symbolic.svg">arrows/bs-down-symbolic.svg</file>
    <file alias="bs-left-symbolic.svg">arrows/bs-left-symbolic.svg</file>
    <file alias="bs-right-symbolic.svg">arrows/bs-right-symbolic.svg</file>
    <file alias="bs-up-symbolic.svg">arrows/bs-up-symbolic.svg</file>
  </gresource>
  <gresource prefix="/com/example/BinarySnake/icons/scalable/apps">
    <file alias="com.example.BinarySnake.svg">icons/com.example.BinarySnake.svg</file>
  </gresource>
  <gresource prefix="/com/example/BinarySnake/icons/48x48/apps">
    <file alias="com.example.BinarySnake.png">window-icon.png</file>
  </gresource>
</gresources>

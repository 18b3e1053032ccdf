<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/tutor.md describes this format. -->
<lessons>
  <lesson skill="to-picture" needs="capacity/values" toy="picture"
          start="depth 1; columns 4; rows 4; colour 000000; show canvas ink codes">
    <goal until="row-0=0111" solution="paint 0 0" cures="colours-swapped">
      <ask>A picture is a grid of squares, called pixels. Paint the top left one black, and watch
        its bit.</ask>
      <why>Each pixel is stored as a number. With only two colours, one bit is enough. Here 1 is
        white and 0 is black.</why>
    </goal>
    <goal until="row-0=1001 row-1=0011" solution="paint 1 0; paint 2 0; paint 0 1; paint 1 1"
          cures="mirrored upside-down by-columns zigzag">
      <ask>A file starts with 1001₂ and then 0011₂. Paint the two top rows so that they have those
        bits.</ask>
      <why>The file is one long line of bits. It goes through the pixels as you read a page, so you
        must know the width to cut it into rows.</why>
    </goal>
    <goal start="picture sunset; show canvas codes depth; lock canvas" until="depth=2"
          solution="depth 2" cures="greys-swapped">
      <ask>Two colours are too few for this sunset. Give each pixel 2 bits.</ask>
      <why>Two bits make four shades, from 00₂ for black to 11₂ for white. Now each pixel takes the
        next two bits of the file.</why>
    </goal>
  </lesson>

  <lesson skill="from-picture" needs="to-picture" shares="to-picture"/>

  <lesson skill="depth-for" needs="to-picture capacity/bits-for" toy="picture"
          start="picture sunset; columns 16; rows 16; lock canvas; show canvas depth colours">
    <goal start="depth 1" until="depth=2" solution="depth 2" cures="colours-for-depth">
      <ask>With 1 bit a pixel, the sunset has 2 colours. Give it 4 colours.</ask>
      <why>Two bits have four patterns, and each stands for a colour. The number of bits in a pixel
        is called the colour depth.</why>
    </goal>
    <goal start="depth 2" until="depth=4" solution="depth 4" cures="halved depth-too-high">
      <ask>Choose just enough bits for 16 colours.</ask>
      <why>Only 4, because each bit doubles the colours: 2, 4, 8, 16.</why>
    </goal>
    <goal start="depth 4" until="depth=8" solution="depth 8" cures="depth-too-low">
      <ask>An artist wants 200 colours. Choose just enough bits.</ask>
      <why>Seven bits would give only 128. Eight give 256, with some to spare. Double until you have
        enough, and count the doublings.</why>
    </goal>
  </lesson>

  <lesson skill="image-size" needs="depth-for units/by-1000" toy="picture"
          start="picture sunset; lock canvas">
    <goal start="depth 24; columns 4; rows 4; show canvas sides pixels" until="pixels=256"
          solution="columns 16; rows 16" cures="sides-added">
      <ask>What is this? Give the picture as many pixels as you can.</ask>
      <why>A sunset! It has 16 rows with 16 pixels in each: 16 × 16 = 256. Multiply the width by the
        height.</why>
    </goal>
    <goal start="depth 24; columns 16; rows 16; show canvas depth size" until="size-bits=1024"
          solution="depth 8; depth 4" cures="depth-forgotten colours-for-depth">
      <ask>The file is too large to send. Bring it down to exactly 1024 bits.</ask>
      <why>Each of the 256 pixels now takes 4 bits. That gives 16 colours, but the size goes by the
        bits, not the colours.</why>
    </goal>
    <goal start="depth 8; columns 16; rows 16; show canvas depth sides size" until="size-bytes=32"
          solution="columns 8; rows 8; depth 4" cures="bits-for-bytes">
      <ask>Now make it exactly 32 bytes, and as pretty as you can.</ask>
      <why>Fewer pixels or fewer colours: something has to go. Width × height × depth gives bits.
        Divide by 8 for bytes.</why>
    </goal>
  </lesson>
</lessons>

<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/tutor.md describes this format. -->
<lessons>
  <lesson skill="and" needs="conversion/bin-dec" toy="operation" start="operation and; lock a"
          examples="logic and 1100 1010">
    <goal start="a 0100; b 0000" until="result=0100" solution="b 0100"
          cures="other-operation carried inverted">
      <ask>This machine works out top row AND second row. Get a 1 to appear in the result.</ask>
      <why>A column gives 1 only when its top bit and its second bit are both 1. Each column works
        alone: nothing is ever carried.</why>
    </goal>
    <goal start="a 10110110; b 11110000" until="result=10110110" solution="b 11110110">
      <ask>Let the whole top row through to the result.</ask>
      <why>Under a 1, the top bit comes through unchanged. Under a 0, it is blocked. So the second
        row works like a stencil, and is called a mask.</why>
    </goal>
    <goal start="a 10110110; b 11111111" until="result=00000110" solution="b 00001111">
      <ask>Now block the left four bits, and keep the right four.</ask>
      <why>That is what AND is for: it keeps the bits that you want, and clears all the others to
        0.</why>
    </goal>
  </lesson>

  <lesson skill="or" needs="and" toy="operation" start="operation or; lock a"
          examples="logic or 1100 1010">
    <goal start="a 1100; b 0000" until="result=1101" solution="b 0001" cures="inverted">
      <ask>This machine works out top row OR second row. Make the result 1101₂.</ask>
      <why>A column gives 1 when its top bit or its second bit is 1. It gives 0 only when both are
        0.</why>
    </goal>
    <goal start="a 1100; b 0001" until="b=0101" solution="b 0101" cures="carried other-operation">
      <ask>Now also put a 1 in the column worth 4, under the 1 that is there.</ask>
      <why>The result did not change. OR means “at least one”, so two ones still give 1. It is not
        adding, and nothing is carried.</why>
    </goal>
    <goal start="a 01000010; b 00000000" until="result=01001111" solution="b 00001111">
      <ask>Force the right four bits of the result on, and leave the left four as they are.</ask>
      <why>That is what OR is for: a 1 switches a bit on, whatever it was, and a 0 leaves it
        alone.</why>
    </goal>
  </lesson>

  <lesson skill="xor" needs="or" toy="operation" start="operation xor; lock a"
          examples="logic xor 1100 1010">
    <goal start="a 1010; b 0000" until="result=0000" solution="b 1000; b 1010"
          cures="other-operation carried inverted">
      <ask>This machine works out top row XOR second row. Make every bit of the result 0.</ask>
      <why>The rows are now the same. XOR gives 1 only where its two bits differ, so two ones give
        0. Nothing is carried.</why>
    </goal>
    <goal start="a 1010; b 0000" until="result=0101" solution="b 1100; b 1111">
      <ask>Now make the result the opposite of the top row, in every column.</ask>
      <why>Under a 1, the top bit is flipped. Under a 0, it stays. So XOR flips just the bits that
        you choose.</why>
    </goal>
    <goal start="a 0110; b 0000" until="result=1010" solution="b 1000; b 1100">
      <ask>The message 1010₂ was scrambled by XOR with a secret key, and became the top row. Find
        the key that brings it back.</ask>
      <why>The key was 1100₂. Flipping the same bits twice puts them back, so one key both locks and
        unlocks. Many ciphers are built on that.</why>
    </goal>
  </lesson>

  <lesson skill="not" needs="conversion/bin-dec" toy="register" start="weigh none">
    <goal start="bits 1101; lock bits; show not" until="bits=0010" solution="not"
          cures="reversed one-added">
      <ask>NOT takes just one row of bits. Press Invert to see what it does.</ask>
      <why>Every 1 became 0, and every 0 became 1. Each bit stayed in its own place, and nothing was
        added.</why>
    </goal>
    <goal start="bits 0010; lock bits; show not" until="bits=1101" solution="not">
      <ask>Invert it once more.</ask>
      <why>You are back where you started. A bit has only two values, so the opposite of its
        opposite is itself.</why>
    </goal>
    <goal start="bits 00001011" until="bits=11110100" solution="bits 11111011; bits 11110100">
      <ask>Now be the machine. Work out NOT 00001011₂ by switching the bits yourself.</ask>
      <why>The zeros on the left became ones too. That is why the answer must have exactly as many
        bits as the question.</why>
    </goal>
  </lesson>
</lessons>

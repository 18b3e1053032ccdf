<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/tutor.md describes this format. -->
<lessons>
  <lesson skill="values" needs="conversion/bin-dec" toy="register">
    <goal start="bits 00; lock bits; show add unsigned" until="unsigned=3"
          solution="add 1; add 1; add 1" cures="off-by-one">
      <ask>How many different patterns can two bits make? Count up until both are on.</ask>
      <why>Four: 00₂, 01₂, 10₂ and 11₂. You counted only to 3, because zero is a pattern too.</why>
    </goal>
    <goal start="bits 00; lock bits; show width patterns" until="width=3" solution="wider"
          cures="doubled squared">
      <ask>Add one more bit, and watch the number of patterns.</ask>
      <why>Eight, not six. Each old pattern can now start with 0 or with 1, so one more bit doubles
        the patterns.</why>
    </goal>
    <goal start="bits 000; lock bits; show width patterns" until="patterns=256"
          solution="wider; wider; wider; wider; wider" cures="doubled squared">
      <ask>Keep adding bits until there are 256 patterns.</ask>
      <why>Eight bits, which is one byte. You doubled eight times, and that is written 2⁸. With n
        bits there are 2ⁿ patterns.</why>
    </goal>
  </lesson>

  <lesson skill="bits-for" needs="values" toy="register"
          start="lock bits; show width patterns; weigh none"
          examples="bits-for 20">
    <goal start="bits 0" until="width=3" solution="wider; wider">
      <ask>Each of the 7 days of the week needs a pattern of its own. Add just enough bits.</ask>
      <why>Two bits give only 4 patterns, and three give 8. One pattern is spare, and that is fine:
        you cannot have part of a bit.</why>
    </goal>
    <goal start="bits 000" until="width=5" solution="wider; wider" cures="halved off-by-one">
      <ask>A class has 32 pupils. Add just enough bits to give each a pattern.</ask>
      <why>Five bits give exactly 32, so you do not need a sixth. Keep doubling from 1 until you
        reach the number, and count the doublings.</why>
    </goal>
    <goal start="bits 00000" until="width=6" solution="wider" cures="off-by-one">
      <ask>One more pupil joins, which makes 33. Make room.</ask>
      <why>One pupil too many costs a whole bit. Always round up. The new bit doubles the patterns,
        so there is now room for 64.</why>
    </goal>
  </lesson>

  <lesson skill="unsigned" needs="values" toy="register">
    <goal start="bits 0000; show sum patterns" until="unsigned=15" solution="bits 1100; bits 1111"
          cures="off-by-one">
      <ask>Four bits have 16 patterns. Make the largest number that they can hold.</ask>
      <why>15, not 16. One of the 16 patterns is spent on zero, so the largest number is one less
        than the number of patterns.</why>
    </goal>
    <goal start="bits 01111; lock bits; show sum add" until="unsigned=16" solution="add 1">
      <ask>Here is a fifth bit. Add 1.</ask>
      <why>All ones is always just one short of the next place value. So there is no need to add the
        places up: take the next one, and subtract 1.</why>
    </goal>
    <goal start="bits 00000; lock bits; show width patterns largest" until="largest=255"
          solution="wider; wider; wider" cures="doubled squared">
      <ask>Add bits until the largest number is 255.</ask>
      <why>Eight bits have 2⁸ = 256 patterns, for the numbers 0 to 255. With n bits the largest is
        2ⁿ − 1.</why>
    </goal>
  </lesson>

  <lesson skill="signed" needs="unsigned signed/twos" toy="wheel"
          start="weigh signed; show signed sum">
    <goal start="bits 0000" until="signed=-8" solution="bits 1000"
          cures="minus-dropped sign-bit-forgotten">
      <ask>These four bits are in two’s complement. Make the smallest number that they can
        hold.</ask>
      <why>Only the negative place is on, with nothing to pull it up. Half of the 16 patterns are
        negative, so they reach down to −8.</why>
    </goal>
    <goal start="bits 1000" until="signed=7" solution="bits 0000; bits 0111"
          cures="off-by-one sign-bit-forgotten">
      <ask>Now make the largest.</ask>
      <why>Every positive place is on, and the negative one is off. It is 7, not 8, because zero
        takes one pattern from the positive half.</why>
    </goal>
    <goal toy="register" start="bits 0000; lock bits; show width patterns smallest largest"
          until="smallest=-128" solution="wider; wider; wider; wider">
      <ask>Add bits until the smallest number is −128.</ask>
      <why>A byte has 256 patterns. Half of them go down to −128, and the other half go from 0 up to
        127. Halve the patterns, and you have both ends.</why>
    </goal>
  </lesson>
</lessons>

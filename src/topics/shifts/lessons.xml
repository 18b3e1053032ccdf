<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/tutor.md describes this format. -->
<lessons>
  <lesson skill="left" needs="conversion/bin-dec" toy="register"
          start="lock bits; show left right sum fallen"
          examples="shift left 1011 2">
    <goal start="bits 00000011" until="unsigned=6" solution="left"
          cures="wrong-direction filled-with-ones">
      <ask>This is 3. Shift it left, once.</ask>
      <why>Every 1 moved to a place worth twice as much, so the number doubled. A 0 filled the gap
        on the right.</why>
    </goal>
    <goal start="bits 00000011" until="unsigned=24" solution="left; left; left"
          cures="wrong-distance">
      <ask>Now multiply 3 by 8, with shifts alone.</ask>
      <why>Three shifts double it three times: 2 × 2 × 2 = 8. Count the places that you shift, not
        the number that you multiply by.</why>
    </goal>
    <goal start="bits 00110000" until="fallen-left=1" solution="left; left; left"
          cures="width-changed rotated">
      <ask>Keep shifting left until a 1 falls off.</ask>
      <why>The register cannot grow, so that 1 is lost for good, and the number is no longer double.
        The answer always has as many bits as you started with.</why>
    </goal>
  </lesson>

  <lesson skill="right" needs="left" toy="register" start="lock bits; show left right sum fallen"
          examples="shift right 1101 2">
    <goal start="bits 10110000" until="unsigned=88" solution="right"
          cures="wrong-direction filled-with-ones">
      <ask>This is 176. Shift it right, once.</ask>
      <why>Every 1 moved to a place worth half as much, so the number halved. A 0 filled the gap on
        the left.</why>
    </goal>
    <goal start="bits 01011000" until="unsigned=11" solution="right; right; right"
          cures="wrong-distance width-changed">
      <ask>Now divide 88 by 8, with shifts alone.</ask>
      <why>Three shifts halve it three times, which divides it by 8. The register still has eight
        bits: zeros came in as the others left.</why>
    </goal>
    <goal start="bits 00001011" until="unsigned=10" solution="right; left" cures="rotated">
      <ask>Shift 11 right once, and then left once. Do you get 11 back?</ask>
      <why>No, 10. There is no place for a half, so the last 1 fell off and was lost. A right shift
        always rounds down.</why>
    </goal>
  </lesson>

  <lesson skill="arithmetic" needs="right signed/twos" toy="register"
          start="weigh signed; lock bits"
          examples="shift arithmetic 1001 2">
    <goal start="bits 11110000; show right sum fallen" until="signed=120" solution="right"
          cures="sign-not-kept">
      <ask>This is −16 in two’s complement. Try to halve it with an ordinary right shift.</ask>
      <why>120 is not half of −16! The 0 that came in switched off the negative place, and the sign
        was lost.</why>
    </goal>
    <goal start="bits 11110000; show arithmetic sum fallen" until="signed=-8" solution="arithmetic"
          cures="sign-not-kept">
      <ask>Here is −16 again. This time use the arithmetic shift.</ask>
      <why>−8 is right. The top bit stayed on and was copied: −128 + 64 is −64, just half of −128.
        So an arithmetic shift fills with the sign bit.</why>
    </goal>
    <goal start="bits 01010000; show arithmetic sum fallen" until="signed=20"
          solution="arithmetic; arithmetic" cures="filled-with-ones">
      <ask>Now divide the positive number 80 by 4 in the same way.</ask>
      <why>This time the sign bit was 0, so zeros came in. Look at the top bit first, and fill with
        copies of it.</why>
    </goal>
  </lesson>

  <lesson skill="rotate" needs="right" toy="register" start="lock bits; show rotate">
    <goal start="bits 10010110" until="bits=00101101" solution="rotate-left" cures="not-rotated">
      <ask>Rotate these bits left, once. Keep your eye on the leftmost 1.</ask>
      <why>It left one end and came back in at the other. A rotation is a shift whose two ends are joined in a ring.</why>
    </goal>
    <goal start="bits 00101101" until="bits=10010110" solution="rotate-right" cures="wrong-direction">
      <ask>Can you undo that? Get 10010110₂ back.</ask>
      <why>Nothing was lost, so the opposite rotation undoes it. A shift cannot be undone like this once a 1 has fallen off.</why>
    </goal>
    <goal start="bits 11010000" until="bits=00001101" solution="rotate-left; rotate-left; rotate-left; rotate-left" cures="came-back-reversed wrong-distance">
      <ask>Now swap the two halves of this byte.</ask>
      <why>Four bits went round, and 1101₂ is still in order. So to rotate, cut that many bits off one end and stick them on the other.</why>
    </goal>
  </lesson>

  <lesson skill="name-shift" needs="right" toy="register" start="lock bits; show left right sum fallen">
    <goal start="bits 00010110" until="bits=01011000" solution="left; left" cures="wrong-direction">
      <ask>Shift these bits until they are 01011000₂. Count your shifts.</ask>
      <why>The run 1011₂ kept its shape and moved two places to the left. So this shift is called left 2.</why>
    </goal>
    <goal start="bits 11010000" until="unsigned=26" solution="right; right; right" cures="factor-for-distance">
      <ask>This is 208. Find the shift that makes it 26.</ask>
      <why>Right 3. The number was divided by 8, but a shift is named by how many places the bits move.</why>
    </goal>
    <goal start="bits 11000101" until="bits=00101000" solution="left; left; left" cures="wrong-distance">
      <ask>Now reach 00101000₂. Some bits will have to fall off.</ask>
      <why>Left 3, although the number got smaller. So do not go by its size: find a run that both patterns have, and count how far it moved.</why>
    </goal>
  </lesson>
</lessons>

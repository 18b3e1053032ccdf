<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/tutor.md describes this format. -->
<lessons>
  <lesson skill="bin-dec" toy="register"
          examples="convert bin dec 10110">
    <goal start="bits 0000; show dots sum" until="bits=0100" solution="bits 0100"
          cures="not-converted">
      <ask>A computer keeps numbers in switches called bits: 1 is on, 0 is off. Switch on only the
        bit that has 4 dots.</ask>
      <why>A bit that is on counts its dots, and a bit that is off counts nothing. So 0100₂ means 4.
        The number over each bit is its place value.</why>
    </goal>
    <goal start="bits 0100; show dots sum" until="unsigned=13" solution="bits 1100; bits 1101"
          cures="reversed digits-added place-missed">
      <ask>Now switch on exactly 13 dots.</ask>
      <why>8 + 4 + 1 = 13, so 1101₂ means 13. To read any binary number, add the place values of its
        ones. The small places are on the right, as in ordinary numbers.</why>
    </goal>
    <goal start="bits 1101; show dots sum" until="unsigned=15" solution="bits 1111">
      <ask>Make the largest number that these four bits can hold.</ask>
      <why>That is 15. These four bits can make every number from 0 to 15, each in just one way. For
        16 you need another bit.</why>
    </goal>
    <goal start="bits 01111; lock bits; show dots sum add" until="unsigned=16" solution="add 1"
          cures="exponents-from-one units-dropped">
      <ask>Here is a fifth bit. Add one more with +1, and watch.</ask>
      <why>The new place takes over just when all the smaller ones are full. That is why the places
        double: 1, 2, 4, 8, 16. They always start from 1, at the right.</why>
    </goal>
    <goal start="bits 00000; weigh powers; show dots sum" until="unsigned=21"
          solution="bits 10000; bits 10100; bits 10101" cures="exponents-from-one">
      <ask>Books write the place values as powers of 2. So 2³ is 2 × 2 × 2 = 8, and 2⁰ is 1. Switch
        on 2⁴ + 2² + 2⁰.</ask>
      <why>16 + 4 + 1 = 21. Reading bits this way is called a sum of powers. In worked answers, a
        small 2 after a number means binary, and a small 10 means decimal.</why>
    </goal>
  </lesson>

  <lesson skill="dec-bin" needs="bin-dec" toy="register"
          examples="convert dec bin 21">
    <goal start="bits 00000; show dots sum" until="bits=10000" solution="bits 10000"
          cures="digit-by-digit">
      <ask>You are going to make 22. Start with just one bit: the largest that fits into 22.</ask>
      <why>You have to take the 16, because all the smaller places together make only 15. That
        leaves 22 − 16 = 6 still to make.</why>
    </goal>
    <goal start="bits 10000; show dots sum" until="unsigned=22" solution="bits 10100; bits 10110"
          cures="zeros-dropped padded-on-the-right">
      <ask>Now add the 6 that is left, largest place first, to reach 22.</ask>
      <why>The 8 did not fit and the 1 was not needed, so they stay 0. You still write those zeros:
        they keep each 1 in its place. 22 is 10110₂.</why>
    </goal>
    <goal start="bits 10110; lock bits; show sum right fallen" until="fallen-right=1"
          solution="right; right">
      <ask>There is a second way to find the bits. Shift Right halves the number. Press it until a 1
        falls off the end.</ask>
      <why>22 ÷ 2 left nothing over, and a 0 fell. 11 ÷ 2 left 1 over, and a 1 fell. The remainder
        of each halving is the rightmost bit.</why>
    </goal>
    <goal start="bits 00101; lock bits; show sum right fallen" until="unsigned=0"
          solution="right; right; right" cures="reversed last-quotient-dropped">
      <ask>Keep halving until nothing is left.</ask>
      <why>Out fell 0, 1, 1, 0, 1. Those are the bits of 22, 10110₂, backwards. That is why you
        divide all the way down to 0, and then read the remainders from last to first.</why>
    </goal>
  </lesson>

  <lesson skill="oct-dec" needs="bin-dec" toy="register" start="weigh octal">
    <goal start="bits 000101; lock bits; show sum add" until="octal=10"
          solution="add 1; add 1; add 1" cures="wrong-base not-converted">
      <ask>Octal has only the digits 0 to 7. You can see two of them under the bits. Count up until
        the one on the right runs out.</ask>
      <why>After 7 comes 10₈, which means one eight and no ones. In octal the second place is worth
        8, not 10.</why>
    </goal>
    <goal start="bits 000000; show sum" until="octal=52" solution="bits 101000; bits 101010"
          cures="reversed digits-added">
      <ask>Switch the bits so that the two octal digits read 52₈.</ask>
      <why>Five eights and two ones make 42. To read an octal number, multiply each digit by its
        place value, and add.</why>
    </goal>
    <goal start="bits 000111111; lock bits; show sum add" until="octal=100" solution="add 1"
          cures="exponents-from-one units-dropped">
      <ask>77₈ is the largest number with two octal digits. Add one more.</ask>
      <why>Eight eights make 64, so that is the third place. Each place is worth 8 times the one on
        its right: 1, 8, 64, 512.</why>
    </goal>
  </lesson>

  <lesson skill="dec-oct" needs="oct-dec dec-bin" toy="register" start="weigh octal; show sum">
    <goal start="bits 000000" until="octal=30" solution="bits 010000; bits 011000"
          cures="wrong-base">
      <ask>You are going to make 29. First set only the left digit, to as many eights as fit into
        29.</ask>
      <why>Three eights fit, and make 24. Dividing finds that for you: 29 ÷ 8 is 3, with 5 left
        over.</why>
    </goal>
    <goal start="bits 011000" until="unsigned=29" solution="bits 011100; bits 011101"
          cures="reversed">
      <ask>Now put what is left over into the right digit, to reach 29.</ask>
      <why>29 is 35₈. What is left after dividing by 8 is too small to make an eight, so it has to
        be the last digit.</why>
    </goal>
    <goal start="bits 000000000" until="unsigned=67" solution="bits 001000000; bits 001000011"
          cures="zeros-dropped last-quotient-dropped">
      <ask>Make 67. The third digit counts sixty-fours.</ask>
      <why>67 ÷ 8 is 8, remainder 3. But 8 is no octal digit, so divide again: 1, remainder 0. Read
        from last to first, that gives 103₈. The 0 keeps the 1 in its place.</why>
    </goal>
  </lesson>

  <lesson skill="hex-dec" needs="bin-dec" toy="register" start="weigh hex"
          examples="convert hex dec 2B">
    <goal start="bits 00001000; lock bits; show sum add" until="hex=0A" solution="add 1; add 1"
          cures="letter-value letter-misread">
      <ask>Hexadecimal, or hex, has sixteen digits. You can see two of them under the bits. Count up
        to ten.</ask>
      <why>Ten has to fit in one place, so it gets a letter: A. Then B is 11, C is 12, D is 13, E is
        14 and F is 15.</why>
    </goal>
    <goal start="bits 00001101; lock bits; show sum add" until="hex=10"
          solution="add 1; add 1; add 1" cures="decimal-weights wrong-base exponents-from-one">
      <ask>Keep counting until the digit on the right runs out.</ask>
      <why>After F comes 10₁₆, which means one sixteen and no ones. In hex the places are worth 1,
        16, 256: each is 16 times the one on its right.</why>
    </goal>
    <goal start="bits 00000000; show sum" until="hex=2F" solution="bits 00100000; bits 00101111"
          cures="digits-joined digits-added reversed units-dropped">
      <ask>Switch the bits so that the two hex digits read 2F₁₆.</ask>
      <why>Two sixteens and fifteen ones make 47. Turn each letter into its number, multiply each
        digit by its place value, and add.</why>
    </goal>
  </lesson>

  <lesson skill="dec-hex" needs="hex-dec dec-bin" toy="register" start="weigh hex; show sum"
          examples="convert dec hex 43">
    <goal start="bits 00000000" until="hex=30" solution="bits 00100000; bits 00110000"
          cures="wrong-base last-quotient-dropped">
      <ask>You are going to make 60. First set only the left digit, to as many sixteens as fit into
        60.</ask>
      <why>Three sixteens fit, and make 48. Dividing finds that for you: 60 ÷ 16 is 3, with 12 left
        over.</why>
    </goal>
    <goal start="bits 00110000" until="unsigned=60" solution="bits 00111000; bits 00111100"
          cures="remainder-not-a-letter reversed">
      <ask>Now put what is left over into the right digit, to reach 60.</ask>
      <why>60 is 3C₁₆. The remainder is the last digit. Twelve must be written C, because “12” would
        take up two places and push the 3 along.</why>
    </goal>
    <goal start="bits 00000000" until="unsigned=160" solution="bits 10000000; bits 10100000"
          cures="zeros-dropped">
      <ask>Make 160.</ask>
      <why>160 ÷ 16 is 10, with nothing left over: A0₁₆. A remainder of 0 is a digit too. Without
        it, the A would be worth only ten.</why>
    </goal>
  </lesson>

  <lesson skill="bin-oct" needs="oct-dec" toy="register" start="weigh octal">
    <goal start="bits 000" until="octal=7" solution="bits 100; bits 110; bits 111">
      <ask>Make the largest digit that three bits can hold.</ask>
      <why>Three bits count from 0 to 7, and those are exactly the octal digits. So each octal digit
        stands for three bits.</why>
    </goal>
    <goal start="bits 101000" until="octal=51" solution="bits 101001"
          cures="group-not-padded read-as-decimal">
      <ask>Keep the 5, and make the right digit 1.</ask>
      <why>The 5 did not move: each group minds only its own digit. The 1 still takes three bits,
        001₂. Drop those zeros and the 5 would slide out of place.</why>
    </goal>
    <goal start="bits 00110; show add" until="octal=26" solution="bits 10110"
          cures="grouped-from-left">
      <ask>Here are only five bits. Make 26₈.</ask>
      <why>The short group is on the left, where missing zeros change nothing. That is why you start
        making groups from the right.</why>
    </goal>
  </lesson>

  <lesson skill="oct-bin" needs="oct-dec" shares="bin-oct"/>

  <lesson skill="bin-hex" needs="hex-dec" toy="register" start="weigh hex"
          examples="convert bin hex 1011100">
    <goal start="bits 0000" until="hex=F" solution="bits 1000; bits 1100; bits 1110; bits 1111"
          cures="remainder-not-a-letter">
      <ask>Make the largest digit that four bits can hold.</ask>
      <why>Four bits, called a nibble, count from 0 to 15. Those are exactly the hex digits, 0 to F.
        So hex is a short way to write bits.</why>
    </goal>
    <goal start="bits 10100000" until="hex=A3" solution="bits 10100010; bits 10100011"
          cures="group-not-padded read-as-decimal">
      <ask>Keep the A, and make the right digit 3.</ask>
      <why>The A did not move: each nibble minds only its own digit. The 3 still takes four bits,
        0011₂. Drop those zeros and the A would slide out of place.</why>
    </goal>
    <goal start="bits 001101" until="hex=2D" solution="bits 101101" cures="grouped-from-left">
      <ask>Here are only six bits. Make 2D₁₆.</ask>
      <why>The short group is on the left, where missing zeros change nothing. That is why you start
        making groups from the right.</why>
    </goal>
  </lesson>

  <lesson skill="hex-bin" needs="hex-dec" shares="bin-hex"
          examples="convert hex bin B4"/>

  <lesson skill="oct-hex" needs="oct-bin bin-hex" toy="register"
          examples="convert oct hex 135">
    <goal start="bits 000000; weigh octal" until="octal=53" solution="bits 101000; bits 101011">
      <ask>Make 53₈ in octal.</ask>
      <why>Each octal digit became three bits. The bits are a bridge: octal and hex are both just
        ways of grouping them.</why>
    </goal>
    <goal start="bits 101011; weigh octal; lock bits; show weigh" until="weigh=hex"
          solution="weigh hex">
      <ask>Leave the bits alone, and change the place values to hex.</ask>
      <why>No bit changed. They were only grouped again, in fours from the right. So 53₈ and 2B₁₆
        are the same number.</why>
    </goal>
    <goal start="bits 000000; weigh hex; show octal" until="hex=1F"
          solution="bits 010000; bits 011111">
      <ask>Now go the other way. Make 1F₁₆, and read the octal below it.</ask>
      <why>1F₁₆ is 37₈. The groups do not line up, so you cannot swap digit for digit. Always write
        out the bits, and then regroup them.</why>
    </goal>
  </lesson>

  <lesson skill="hex-oct" needs="hex-bin bin-oct" shares="oct-hex"
          examples="convert hex oct 5D"/>
</lessons>

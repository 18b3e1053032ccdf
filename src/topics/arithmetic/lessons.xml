<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/tutor.md describes this format. -->
<lessons>
  <lesson skill="add" needs="conversion/dec-bin" toy="operation"
          start="lock a; show values carries" examples="add 0111 0110">
    <goal start="a 0101; b 0000" until="b=0010" solution="b 0010">
      <ask>This machine adds two rows of bits. The top row is 5. Make the second row 2.</ask>
      <why>5 + 2 = 7. No column has more than one 1, so each 1 drops straight into the answer.</why>
    </goal>
    <goal start="a 0001; b 0000" until="b=0001" solution="b 0001" cures="carries-dropped one-and-one-is-one">
      <ask>Now put a 1 under the 1. What will 1 + 1 make?</ask>
      <why>1 + 1 is two, but binary has no digit 2. Two ones are worth exactly one of the next place. So you
        write 0, and carry 1 to the left.</why>
    </goal>
    <goal start="a 0111; b 0000" until="b=0001" solution="b 0001"
          cures="carries-dropped worked-from-left carry-missed reversed">
      <ask>The top row is 7. Add just 1, and watch the carries above it.</ask>
      <why>Each carry meets another 1, makes two, and carries again. That is why you add from the
        right: a column has to wait for its carry.</why>
    </goal>
    <goal start="a 0011; b 0000" until="b=0011" solution="b 0001; b 0011" cures="three-ones">
      <ask>Add 3 to this 3. How many ones meet in the column that is worth 2?</ask>
      <why>Three ones meet: two digits and a carry. Three is 11₂ in binary, so you write 1 and carry 1. No
        column of two rows can make more than that.</why>
    </goal>
    <goal start="a 1111; b 0000" until="b=0001" solution="b 0001" cures="carry-kept">
      <ask>The top row is full, at 15. Add 1.</ask>
      <why>The last carry has no column to land in, so it is dropped. An answer keeps the same
        number of bits. Here that loses the 16, which is called overflow.</why>
    </goal>
  </lesson>

  <lesson skill="add-three" needs="add" toy="operation" start="lock a; show values carries"
          examples="add 0011 0011 0011">
    <goal start="a 0011; b 0000" until="b=0011" solution="b 0001; b 0011" cures="carries-dropped">
      <ask>You are going to work out 3 + 3 + 3, two numbers at a time. First add 3 to this 3.</ask>
      <why>That makes 6. Notice the carry that left the column worth 2.</why>
    </goal>
    <goal start="a 0110; b 0000" until="b=0011" solution="b 0001; b 0011" cures="number-left-out">
      <ask>The 6 is now on top. Add the third 3.</ask>
      <why>9, and the same column carried again. Adding in two goes always works. If you add all three rows at once, that column carries 2.</why>
    </goal>
    <goal toy="register" start="bits 0000; lock bits; show add sum" until="unsigned=4" solution="add 1; add 1; add 1; add 1" cures="carry-of-two">
      <ask>Suppose that four ones meet in a column. Count them here, one by one.</ask>
      <why>Four is 100₂: write 0, and carry 10₂, which is 2. So count a column’s ones, carry 1 for each pair, and write what is left.</why>
    </goal>
  </lesson>

  <lesson skill="subtract" needs="add signed/twos" toy="operation"
          start="lock a; show values carries"
          examples="subtract 1100 0101">
    <goal start="a 0111; b 0000; operation subtract" until="b=0010" solution="b 0010"
          cures="operands-swapped added-instead">
      <ask>This machine takes the second row from the top row. Take 2 from 7.</ask>
      <why>The 1 that you took away had a 1 above it, so that column became 0. Nothing else had to
        change.</why>
    </goal>
    <goal start="a 0100; b 0000; operation subtract" until="b=0010" solution="b 0010"
          cures="borrows-dropped borrow-missed">
      <ask>Now take 2 from 4. This time there is a 0 above it.</ask>
      <why>The column had to borrow from its left. One 4 is worth two 2s, so a borrow always brings
        two. Take one away, and 1 is left.</why>
    </goal>
    <goal start="a 0101; b 0000; weigh signed" until="b=1101" solution="b 1000; b 1100; b 1101">
      <ask>A computer can subtract by adding. To work out 5 − 3, make the second row −3, in two’s
        complement.</ask>
      <why>5 + (−3) = 2. So invert the second number, add 1, and then add the rows. The last carry
        has no place to go, and is dropped.</why>
    </goal>
  </lesson>

  <lesson skill="overflow" needs="add" toy="operation"
          examples="overflow unsigned 1011 0110">
    <goal toy="wheel" start="bits 1101; lock bits; show add unsigned sum fallen" until="bits=0000"
          solution="add 1; add 1; add 1" cures="carry-kept">
      <ask>Four bits hold 0 to 15. Count up, and go one step past 15.</ask>
      <why>16 needs a fifth bit, and there is none. Its 1 is lost and the wheel is back at 0. That
        is overflow: the answer does not fit.</why>
    </goal>
    <goal start="a 0111; b 0000; lock a; show values carries verdict" until="result=1111"
          solution="b 1000" cures="sign-for-overflow">
      <ask>Add as much as you can to 7 without overflow.</ask>
      <why>15 still fits. The top bit of the answer is 1, and that is fine: without a sign, it is
        just worth 8.</why>
    </goal>
    <goal start="a 0111; b 1000; lock a; show values carries verdict" until="overflow=yes"
          solution="b 1001" cures="carry-kept sign-for-overflow">
      <ask>Now make it overflow.</ask>
      <why>A carry came out of the leftmost column, with no place to land. For numbers without a
        sign, that carry is the whole test for overflow.</why>
    </goal>
  </lesson>

  <lesson skill="signed-overflow" needs="overflow signed/twos" toy="operation" start="weigh signed"
          examples="overflow signed 0101 0110">
    <goal toy="wheel" start="bits 0101; lock bits; show add signed sum" until="bits=1000"
          solution="add 1; add 1; add 1">
      <ask>In two’s complement, four bits hold −8 to 7. Count up, and go one step past 7.</ask>
      <why>7 + 1 landed on −8. With a sign, the break in the wheel is at the bottom, where the
        largest number meets the smallest.</why>
    </goal>
    <goal start="a 0101; b 0000; lock a; show values carries verdict" until="overflow=yes"
          solution="b 0100">
      <ask>Add something to 5 that makes it overflow.</ask>
      <why>Two positive numbers gave a negative one, which cannot be right. That is the test: both
        numbers have the same sign, and the answer has the other.</why>
    </goal>
    <goal start="a 0101; b 0000; lock a; show values carries verdict" until="b=1111"
          solution="b 1000; b 1100; b 1110; b 1111" cures="carry-for-overflow">
      <ask>Now add −1 to 5. Watch the leftmost carry, and the answer.</ask>
      <why>A carry fell off the end, and yet 4 is right. It only shows that you passed zero on the
        wheel. With a sign, check the signs, not the carry.</why>
    </goal>
  </lesson>
</lessons>

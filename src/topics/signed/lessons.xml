<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/tutor.md describes this format. -->
<lessons>
  <lesson skill="twos" needs="conversion/dec-bin arithmetic/add" toy="wheel"
          examples="to-signed twos 4 -6; from-signed twos 1101">
    <goal start="bits 0010; weigh none; lock bits; show add" until="bits=1111"
          solution="add -1; add -1; add -1">
      <ask>Bits have no minus sign, so how can they hold −1? The wheel is at 2. Count down with −1,
        to one step below zero.</ask>
      <why>The bits rolled back to 1111₂. Add 1 and they are at zero again, so 1111₂ behaves exactly
        as −1 should. Using it as −1 is called two’s complement.</why>
    </goal>
    <goal start="bits 1111; weigh none; show add signed" until="bits=1000"
          solution="add -1; add -1; add -1; add -1; add -1; add -1; add -1"
          cures="sign-and-magnitude read-unsigned minus-dropped sign-bit-lost">
      <ask>Keep counting down: −2, −3… Stop at the pattern in which only the top bit, the one on the
        left, is on.</ask>
      <why>1000₂ is eight steps below zero. So the top bit by itself is worth −8, not 8. That is why
        the top bit is negative. Every pattern that starts with 1 is below zero.</why>
    </goal>
    <goal start="bits 1000; weigh signed; show sum signed" until="signed=-3"
          solution="bits 1100; bits 1101"
          cures="sign-and-magnitude read-unsigned positive-negated all-weights-negative">
      <ask>The other bits are still worth 4, 2 and 1. Switch some on, to climb from −8 to −3.</ask>
      <why>−8 + 4 + 1 = −3. The top bit is not just a minus sign: it is worth −8, and the others add
        to it. With eight bits, it is worth −128. Positive numbers leave it off.</why>
    </goal>
    <goal start="bits 0011; weigh signed; lock bits; show not sum signed inverse"
          until="bits=1100"
          solution="not" cures="one-not-added one-subtracted arithmetic/one-not-added">
      <ask>Is there a quick way from 3 to −3? Try Invert, which flips every bit, and see where you
        land.</ask>
      <why>You land on −4, not −3. Between them, a pattern and its inverse fill every place, so
        they add up to 1111₂. That is −1, not 0. So inverting always lands one too low.</why>
    </goal>
    <goal start="bits 0101; weigh signed; lock bits; show not add sum signed inverse" until="signed=-5"
          solution="not; add 1" cures="one-not-added one-subtracted arithmetic/one-not-added">
      <ask>Now turn 5 into −5 in just two presses.</ask>
      <why>Inverting gave −6, one too low, and +1 put that right. That is why you add 1. To change
        the sign of a number: invert every bit, then add 1.</why>
    </goal>
  </lesson>

  <lesson skill="ones" needs="conversion/dec-bin" toy="wheel" start="weigh ones">
    <goal start="bits 0011; lock bits; show not signed sum" until="ones=-3" solution="not"
          cures="complement-misused sign-and-magnitude">
      <ask>Ones’ complement is an older way to hold negative numbers. The wheel is at 3. Invert
        every bit.</ask>
      <why>Here the inverse of 3 simply means −3. Nothing is added, because this system chooses to
        name each pattern after its inverse.</why>
    </goal>
    <goal start="bits 1010; lock bits; show not sum" until="ones=5" solution="not"
          cures="minus-dropped read-unsigned positive-negated">
      <ask>This pattern starts with 1, so it is negative. Invert it, to see how large it is.</ask>
      <why>Its inverse is 5, so 1010₂ was −5. A pattern that starts with 0 is positive: read it as
        it stands, without inverting.</why>
    </goal>
    <goal start="bits 0000; show not signed sum" until="bits=1111" solution="not">
      <ask>This is zero. Find a second zero on the wheel.</ask>
      <why>1111₂ is “minus zero”. Two zeros waste a pattern and make sums awkward. That is why
        computers now use two’s complement.</why>
    </goal>
  </lesson>

  <lesson skill="magnitude" needs="conversion/dec-bin" toy="wheel"
          start="weigh magnitude; show signed sum">
    <goal start="bits 0101" until="magnitude=-5" solution="bits 1101"
          cures="complement-misused read-unsigned minus-dropped positive-negated">
      <ask>In sign and magnitude, one bit plays the minus sign. Turn 5 into −5 by switching just one
        bit.</ask>
      <why>The top bit is worth nothing here: 0 means plus and 1 means minus. The other bits give
        the size, or magnitude, and they do not change.</why>
    </goal>
    <goal start="bits 1101" until="magnitude=-7" solution="bits 1111">
      <ask>Make the lowest number that you can.</ask>
      <why>−7. The sign uses up one bit, so only three are left for the size. Four bits reach from
        −7 to 7.</why>
    </goal>
    <goal start="bits 1011; lock bits; show add signed sum" until="magnitude=-4" solution="add 1">
      <ask>This is −3. Press +1. Do you get −2?</ask>
      <why>No, −4! Ordinary adding runs backwards on these negative numbers. The system is easy to
        read but hard to add in, so computers prefer two’s complement.</why>
    </goal>
  </lesson>
</lessons>

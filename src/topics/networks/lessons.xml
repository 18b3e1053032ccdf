<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/tutor.md describes this format. -->
<lessons>
  <lesson skill="hosts" needs="mask capacity/values" toy="subnet">
    <goal start="prefix 24; lock a; show prefix addresses" until="prefix=26"
          solution="prefix 25; prefix 26" cures="prefix-as-host-bits prefix-miscounted">
      <ask>The zeros of the mask mark the bits that number the devices, or hosts. Move the prefix
        from 24 to 26, and watch the addresses.</ask>
      <why>Each bit that the network takes halves the addresses. Of 32 bits, 32 − 26 = 6 are left
        for hosts, and six bits make 2⁶ = 64 addresses.</why>
    </goal>
    <goal start="a 01001101; prefix 30; show addresses" until="a=01001100" solution="a 01001100"
          cures="two-not-subtracted">
      <ask>Now there are only two host bits, at the right. Switch both of them off in the
        address.</ask>
      <why>The address is now the same as the network’s own. That one is its name, so no device may
        have it.</why>
    </goal>
    <goal start="a 01001100; prefix 30; show addresses hosts broadcast" until="a=01001111"
          solution="a 01001110; a 01001111" cures="two-not-subtracted">
      <ask>Switch both host bits on.</ask>
      <why>That is the broadcast address, which calls every device at once. So two addresses are
        always taken, and that is why you subtract 2.</why>
    </goal>
  </lesson>

  <lesson skill="mask" needs="conversion/bin-dec" toy="subnet" start="lock a; show prefix">
    <goal start="prefix 24" until="prefix=25" solution="prefix 25" cures="mask-inverted">
      <ask>An address has 32 bits. The prefix says how many of them, from the left, name the
        network. Move it from 24 to 25.</ask>
      <why>The mask has a 1 for each network bit. The first 24 fill three bytes, 255.255.255. The
        25th is the top bit of the last byte, worth 128.</why>
    </goal>
    <goal start="prefix 25" until="mask=255.255.255.224" solution="prefix 26; prefix 27"
          cures="prefix-miscounted">
      <ask>Make the mask end in 224.</ask>
      <why>27 is 24 and 3 more, and three ones from the left make 128 + 64 + 32 = 224. Count the
        full bytes first, and then the ones left over.</why>
    </goal>
    <goal start="prefix 27" until="prefix=30" solution="prefix 28; prefix 29; prefix 30">
      <ask>Go on to 30, and watch the last byte of the mask.</ask>
      <why>The ones never leave a gap. So a byte of a mask can only be 0, 128, 192, 224, 240, 248,
        252, 254 or 255.</why>
    </goal>
  </lesson>

  <lesson skill="network" needs="mask logic/and conversion/dec-bin" toy="subnet"
          examples="network 192.0.2.77/26">
    <goal start="a 01001101; prefix 26" until="a-value!=77 network=192.0.2.64"
          solution="a 01011101">
      <ask>The bottom row is the address AND its mask. Change the address without changing that
        row.</ask>
      <why>You changed a host bit, and the mask’s zeros hide those. Every device on this network
        gets the same bottom row, so it is the network’s address.</why>
    </goal>
    <goal start="a 01001101; prefix 26" until="network=192.0.2.128"
          solution="a 00001101; a 10001101" cures="whole-octet next-network">
      <ask>Now move the address into the network 192.0.2.128.</ask>
      <why>Only the bits above the mask’s ones choose the network. Here they split the last byte
        into four blocks, which start at 0, 64, 128 and 192.</why>
    </goal>
    <goal start="a 10001101; prefix 26" until="a=10000000"
          solution="a 10000101; a 10000001; a 10000000" cures="first-host other-end">
      <ask>Make the address the same as its network’s.</ask>
      <why>You kept the network bits, and switched every host bit off. That is the whole method. It
        gives the lowest address of the block.</why>
    </goal>
  </lesson>

  <lesson skill="broadcast" needs="network" toy="subnet"
          examples="broadcast 192.0.2.77/26">
    <goal start="a 01001101; prefix 26" until="a=01111111"
          solution="a 01101101; a 01111101; a 01111111" cures="last-host other-end">
      <ask>Make the highest address that is still in the network 192.0.2.64.</ask>
      <why>The network bits stayed, and every host bit is on. This last address is the broadcast
        address: what is sent to it reaches every device.</why>
    </goal>
    <goal start="a 01111111; prefix 26; show broadcast" until="a=10000000"
          solution="a 00000000; a 10000000" cures="next-network">
      <ask>That address ended in 127. Make the very next one, 128.</ask>
      <why>That is already another network. So a broadcast address is always one less than the start
        of the next network.</why>
    </goal>
    <goal start="a 01001101; prefix 24; lock a; show prefix broadcast" until="broadcast=192.0.2.79"
          solution="prefix 25; prefix 26; prefix 27; prefix 28"
          cures="whole-octet prefix-miscounted">
      <ask>With the prefix 24, the broadcast address ends in 255. Move the prefix until it ends in
        79.</ask>
      <why>A longer prefix leaves fewer host bits to switch on, so the block ends sooner. It ends in
        255 only if the block reaches the end of the byte.</why>
    </goal>
  </lesson>
</lessons>

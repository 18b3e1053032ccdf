<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/tutor.md describes this format. -->
<lessons>
  <lesson skill="bytes" needs="capacity/values" toy="stick" start="show ladder nibble">
    <goal start="size 1 bit" until="bits=4" solution="times 2; times 2" cures="nibble-for-byte">
      <ask>Each square is one bit: a single 0 or 1. Make the file exactly 1 nibble.</ask>
      <why>A nibble is 4 bits, just enough for one hexadecimal digit. It is half a byte.</why>
    </goal>
    <goal start="size 4 bit" until="bits=32" solution="times 2; times 2; times 2"
          cures="bits-for-bytes">
      <ask>Each letter of a message takes 1 byte. Make room for a word of 4 letters.</ask>
      <why>Every byte is a row of 8 bits, so 4 bytes are 4 × 8 = 32 bits. It takes more of a smaller
        unit, so you multiply.</why>
    </goal>
    <goal start="size 48 bit" until="bits=24" solution="over 2" cures="wrong-way not-converted">
      <ask>Make the file 24 bits, and see how many bytes that is.</ask>
      <why>24 bits fill 24 ÷ 8 = 3 rows, so they are 3 bytes. It takes fewer of a larger unit, so
        you divide.</why>
    </goal>
  </lesson>

  <lesson skill="by-1000" needs="bytes" toy="stick" start="show ladder kilo mega giga tens">
    <goal start="size 1 B" until="bits=8000" solution="times 10; times 10; times 10">
      <ask>This file holds one letter. Make it 1 kilobyte (kB): about half a page.</ask>
      <why>Kilo means a thousand, as in kilometre. Every rung shows the same file, counted in
        another unit.</why>
    </goal>
    <goal start="size 4 kB" until="bits=32000000" solution="times 10; times 10; times 10"
          cures="step-missed step-too-many">
      <ask>A song takes about 4 megabytes (MB). Make the file that large.</ask>
      <why>4 MB are 4000 kB, and 4 million bytes. Each rung down multiplies by 1000, so count the
        rungs.</why>
    </goal>
    <goal start="size 5 GB" until="bits=4000000000" solution="over 10" cures="wrong-way">
      <ask>A video takes 500 MB. Make the file that size, and look at the gigabytes (GB).</ask>
      <why>500 ÷ 1000 = 0.5, so it is half a gigabyte. Going up to a larger unit, you divide, and the
        number may be less than 1.</why>
    </goal>
  </lesson>

  <lesson skill="by-1024" needs="by-1000" toy="stick" start="show ladder kilo mega">
    <goal start="size 64 B; factor 1024" until="bits=8192"
          solution="times 2; times 2; times 2; times 2">
      <ask>Memory chips come in sizes that double. Double this one until it holds just over 1000
        bytes.</ask>
      <why>Doubling never hits 1000: it hits 1024. So 1024 bytes have a unit of their own, the
        kibibyte (KiB). Many books write it KB.</why>
    </goal>
    <goal start="size 256 KiB; factor 1024" until="bits=8388608" solution="times 2; times 2"
          cures="step-missed">
      <ask>Go on doubling, up to 1 mebibyte (MiB).</ask>
      <why>1 MiB is 1024 KiB, and each of those is 1024 bytes. The method is the same as before: only
        the factor is different.</why>
    </goal>
    <goal start="size 500 GB; show ladder kilo mega giga factor" until="factor=1024 bits=4000000000000"
          solution="factor 1024" cures="other-factor">
      <ask>This drive is sold as 500 GB. Count it by 1024, as many computers do.</ask>
      <why>Only about 465 GiB, yet no byte is missing: the unit is larger. So always check whether a
        question counts by 1000 or by 1024.</why>
    </goal>
  </lesson>

  <lesson skill="compare" needs="by-1000" toy="stick" start="show ladder kilo mega giga tens">
    <goal start="size 90 kB" until="bits=7200000" solution="times 10" cures="units-ignored">
      <ask>One photo takes 900 kB. Make the file that size, and look at the megabytes.</ask>
      <why>900 looks large, but it is only 0.9 MB. A photo of 1.5 MB is larger, though its number is
        smaller.</why>
    </goal>
    <goal start="size 20 kB" until="bits=16000000" solution="times 10; times 10"
          cures="only-units-compared">
      <ask>Another takes 0.002 GB. Make the file that size.</ask>
      <why>Gigabytes sound huge, but this is just 2 MB. Neither the number nor the unit is enough by
        itself.</why>
    </goal>
    <goal start="size 375 kB" until="bits=12000000" solution="times 2; times 2">
      <ask>Now make it 1.5 MB, and look at the kilobytes.</ask>
      <why>In kilobytes the three photos are 900, 2000 and 1500. Once they have the same unit, anyone
        can put them in order.</why>
    </goal>
  </lesson>

  <lesson skill="total-size" needs="by-1000" toy="stick" start="show space">
    <goal start="size 250 MB; space 1 GB; count 1" until="count=3" solution="count 2; count 3"
          cures="one-file">
      <ask>Each video takes 250 MB. Put 3 of them on the memory stick.</ask>
      <why>They are all the same size, so multiply: 3 × 250 = 750. The total is still in
        megabytes.</why>
    </goal>
    <goal start="size 250 MB; space 1 GB; count 3" until="count=4" solution="count 4">
      <ask>Fill the stick exactly.</ask>
      <why>4 × 250 = 1000 MB, and 1000 MB are 1 GB.</why>
    </goal>
    <goal start="size 500 MB; space 4 GB; count 1" until="count=6" solution="count 3; count 6"
          cures="not-converted">
      <ask>These videos take 500 MB each. Put exactly 3 GB of them on the stick.</ask>
      <why>6 × 500 = 3000 MB, and 3000 ÷ 1000 = 3 GB. First multiply by the number of files, and then
        change the unit.</why>
    </goal>
  </lesson>

  <lesson skill="files-in" needs="total-size" toy="stick" start="show space"
          examples="files-in 2 GB 300 MB">
    <goal start="size 200 MB; space 1 GB" until="count=5" solution="count 3; count 5"
          cures="not-converted">
      <ask>Fill this memory stick with videos of 200 MB.</ask>
      <why>1 GB is 1000 MB, and 1000 ÷ 200 = 5. Both sizes must be in the same unit before you
        divide.</why>
    </goal>
    <goal start="size 350 MB; space 1 GB; count 1" until="count=3" solution="count 2; count 3"
          cures="rounded-wrong-way">
      <ask>These videos take 350 MB. Try to put 3 of them on it.</ask>
      <why>1000 ÷ 350 is about 2.86. That is nearly 3, but the third video does not fit.</why>
    </goal>
    <goal start="size 300 MB; space 2 GB; count 1" until="count=6" solution="count 4; count 6"
          cures="rounded-wrong-way not-whole">
      <ask>Put as many whole videos as will fit on this larger stick.</ask>
      <why>2000 ÷ 300 is about 6.67, so 6 fit. Part of a video is no use: always round down.</why>
    </goal>
  </lesson>

  <lesson skill="discs-for" needs="files-in" toy="stick" start="scene discs; show space"
          examples="discs-for 2 GB 900 MB">
    <goal start="size 500 MB; space 2 GB" until="count=4" solution="count 2; count 4"
          cures="not-converted">
      <ask>Each disc holds 500 MB. Take just enough discs to save the whole backup.</ask>
      <why>2 GB are 2000 MB, and 2000 ÷ 500 = 4. Both sizes must be in the same unit before you
        divide.</why>
    </goal>
    <goal start="size 500 MB; space 2.1 GB; count 4" until="count=5" solution="count 5"
          cures="rounded-wrong-way">
      <ask>The backup has grown a little. Save all of it.</ask>
      <why>2100 ÷ 500 = 4.2. The last 100 MB need a disc too, even though it stays nearly
        empty.</why>
    </goal>
    <goal start="size 700 MB; space 5 GB; count 1" until="count=8" solution="count 7; count 8"
          cures="rounded-wrong-way not-whole">
      <ask>These discs hold 700 MB. Take just enough for 5 GB.</ask>
      <why>5000 ÷ 700 is about 7.14, so it takes 8. Nothing may be left behind: always round
        up.</why>
    </goal>
  </lesson>

  <lesson skill="transfer" needs="by-1000" toy="stick" start="scene download; show space">
    <goal start="size 1 MB; space 5 MB" until="count=1" solution="count 1" cures="bits-for-bytes">
      <ask>This connection carries 8 megabits (Mbit) each second, and the song takes 5 MB. Let 1
        second pass.</ask>
      <why>8 is more than 5, yet only a fifth has arrived. Speeds count bits and files count bytes: 5
        MB are 40 Mbit.</why>
    </goal>
    <goal start="size 1 MB; space 5 MB; count 1" until="count=5" solution="count 3; count 5"
          cures="upside-down">
      <ask>Wait just long enough for the whole song.</ask>
      <why>Each second brings 8 of the 40 Mbit, so it takes 40 ÷ 8 = 5 seconds.</why>
    </goal>
    <goal start="size 2.5 MB; space 5 MB" until="count=2" solution="count 1; count 2"
          cures="speed-multiplied">
      <ask>This connection carries 20 Mbit each second. Wait just long enough again.</ask>
      <why>Faster means less time: 40 ÷ 20 = 2 seconds. Multiply the bytes by 8, and then divide by
        the speed.</why>
    </goal>
  </lesson>
</lessons>

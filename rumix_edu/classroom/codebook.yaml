# What the numbers in an assignment code stand for. Codes count from the top of each list, and
# teachers keep their codes: ADD TO THE END of a list or of a subject's options, and never change,
# move or remove anything. An option's first value is the one that a code means if it says nothing,
# so a new option's first value must play as the game did before.
options:
  exercises:
    clef: [treble, bass, alto, tenor]
    forms:
      some of: [name, build, ear]
      usual: [name, build, ear]
    skills:
      some of: [staff-positions, ledger-lines, treble-lines, treble-spaces, treble-ledger, keyboard,
        pitch-order, octaves, bass-lines, bass-spaces, bass-ledger, alto-lines, alto-spaces,
        alto-ledger, tenor-lines, tenor-spaces, tenor-ledger, number-1, number-2, number-3,
        number-4, number-5, number-6, number-7, number-8, compound-intervals, accidentals,
        tones-and-semitones, minor-second, major-second, minor-third, major-third, perfect-fourth,
        augmented-fourth, diminished-fifth, perfect-fifth, minor-sixth, major-sixth, minor-seventh,
        major-seventh, perfect-octave, interval-spelling, major-scale, scale-degrees, sharp-keys,
        flat-keys, natural-minor, harmonic-minor, melodic-minor, leading-note, major-triad,
        minor-triad, diminished-triad, augmented-triad, root-position, first-inversion,
        second-inversion, third-inversion, chord-roots, dominant-seventh-chord, major-seventh-chord,
        minor-seventh-chord, half-diminished-seventh-chord, diminished-seventh-chord,
        minor-major-seventh-chord, augmented-major-seventh-chord, note-patterns, note-values, rests,
        measures, layers, consonance, accents-and-repeats,
        dots, ties, sixteenths, time-signatures, barlines, grouping-notes, grouping-rests,
        compound-time, compound-rhythms, triplets, duplets, irregular-time,
        tune-steps, tune-leaps,
        octave-transposition, key-transposition, instrument-transposition, voices,
        double-accidentals, enharmonics, chromatic-scale, inverted-intervals, compound-quality,
        modes, pentatonic-scales,
        chord-numerals, minor-key-chords, numeral-inversions, cadences, chords-for-a-tune,
        chord-symbols, slash-chords,
        grand-staff, alto-rewriting, tenor-rewriting, grade-1-terms, grade-2-terms, grade-3-terms,
        grade-4-terms, grade-5-terms, ornaments, named-degrees, circle-of-fifths]
      usual: []
    range: [ledger, staff, wide]
    accidentals: [some, none, all]
    build_on: [either, staff, keyboard]
    edition: [1, 2]
    keys:
      some of: [C major, G major, F major, D major, Bb major, A major, Eb major, E major, Ab major,
        B major, Db major, F# major, Gb major, C# major, Cb major, A minor, E minor, D minor,
        B minor, G minor, F# minor, C minor, C# minor, F minor, G# minor, Bb minor, D# minor,
        Eb minor, A# minor, Ab minor]
      usual: []
    lowest: &notes ["", B1, C2, D2, E2, F2, G2, A2, B2, C3, D3, E3, F3, G3, A3, B3, C4, D4, E4, F4,
      G4, A4, B4, C5, D5, E5, F5, G5, A5, B5, C6, D6]
    highest: *notes
    grade: [0, 1, 2, 3, 4, 5]
  exam:
    grade: [1, 2, 3, 4, 5]
  pairs:
    clef: [treble, bass, alto, tenor]
    pairs: [15, 3, 5, 7, 9, 11, 13, 17, 19, 21, 23, 25, 27, 29, 30]
    match: [position, letter]
    naming: [true, false]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
    deck: [notes, clefs, terms, keys]
    clefs: [4, 2, 3]
    terms:
      some of: [grade-1-terms, grade-2-terms, grade-3-terms, grade-4-terms, grade-5-terms, ornaments]
      usual: [grade-1-terms]
    accidentals: [6, 1, 2, 3, 4, 5]
  guess-the-note:
    clef: [treble, bass, alto, tenor]
    naming: [true, false]
    higher: [false, true]
    answering: [true, false]
    turning: [true, false]
    players: [2]
    computer: [easy, normal, strong]
    contest: [false, true]
  squirrel:
    clef: [treble, bass, alto, tenor]
    tricks: [30, 5, 10, 15, 20, 0]
    pointing: [true, false]
    players: [2, 3, 4, 5, 6, 7, 8]
    computer: [easy, normal, strong]
    contest: [false, true]
  fours:
    clef: [treble, bass, alto, tenor]
    sets: [note, sequence]
    goal: [0, 1, 2, 3, 4, 5]
    notes: [all, staff]
    finding: [true, false]
    players: [2, 3, 4, 5, 6, 7, 8]
    computer: [easy, normal, strong]
    contest: [false, true]
  scale-champ:
    clef: [treble, bass, alto, tenor]
    match: [position, letter]
    colours: [any, own]
    danger: [aside, back]
    accidentals: [7, 0, 1, 2, 3, 4, 5, 6]
    signature: [false, true]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
  rumix:
    clef: [treble, bass, alto, tenor]
    hand: [11, 7, 9]
    any_colour: [false, true]
    inversions: [false, true]
    same_turn: [false, true]
    players: [2, 3, 4, 5, 6, 7, 8]
    computer: [easy, normal, strong]
    contest: [false, true]
  parrot:
    clef: [treble, bass, alto, tenor]
    cards: [all, scale]
    cells: [8, 2, 3, 4, 5, 6, 7]
    mode: [major, minor]
    accidentals: [5, 0, 1, 2, 3, 4]
    automatic: [false, true]
    winnable: [true, false]
    players: [1]
    contest: [false, true]
  pear:
    clef: [treble, bass, alto, tenor]
    rows: [7, 4, 5, 6]
    passes: [3, 1, 2]
    winnable: [true, false]
    wide: [false, true]
    intervals:
      some of: [2, 3, 4, 5, 6, 7, 8]
      usual: [2, 3, 4, 5, 6, 7, 8]
    players: [1]
    contest: [false, true]
  fives-intervals:
    clef: [treble, bass, alto, tenor]
    keep_going: [false, true]
    stock: [0, 30, 20, 12]
    intervals:
      some of: [2, 3, 4, 5, 6, 7]
      usual: [2, 3, 4, 5, 6, 7]
    direction: [up, either]
    opening: [any, close]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
  fives-chromatic:
    clef: [treble, bass, alto, tenor]
    keep_going: [false, true]
    stock: [0, 30, 20, 12]
    intervals:
      some of: [m2, M2, m3, M3, P4, A4, d5, P5, m6, M6, m7, M7]
      usual: [m2, M2, m3, M3, P4, A4, d5, P5, m6, M6, m7, M7]
    tritones: [true, false]
    colours: [spell, size]
    asking: [intervals, tones, spellings]
    bases: [chain, fresh]
    plain_spellings: [false, true]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
    grade: [0, 1, 2, 3]
  fives-triads:
    clef: [treble, bass, alto, tenor]
    keep_going: [false, true]
    stock: [0, 30, 20, 12]
    chords:
      some of: [major, minor, diminished, augmented]
      usual: [major, minor, diminished, augmented]
    root: [any, Cb, C, C#, Db, D, D#, Eb, E, E#, Fb, F, F#, Gb, G, G#, Ab, A, A#, Bb, B, B#]
    plain_spellings: [false, true]
    order: [third-first, any]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
    grade: [0, 1, 2, 3]
  fives-inversions:
    clef: [treble, bass, alto, tenor]
    keep_going: [false, true]
    stock: [0, 30, 20, 12]
    chords:
      some of: [major, minor, diminished, augmented]
      usual: [major, minor, diminished, augmented]
    root: [any, Cb, C, C#, Db, D, D#, Eb, E, E#, Fb, F, F#, Gb, G, G#, Ab, A, A#, Bb, B, B#]
    plain_spellings: [false, true]
    inversions:
      some of: [1, 2]
      usual: [1, 2]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
    grade: [0, 1, 2, 3]
  fives-sevenths:
    clef: [treble, bass, alto, tenor]
    keep_going: [false, true]
    stock: [0, 30, 20, 12]
    chords:
      some of: [dominant seventh, major seventh, minor seventh, half-diminished seventh,
        diminished seventh, minor-major seventh, augmented-major seventh]
      usual: [dominant seventh, minor seventh, diminished seventh, augmented-major seventh]
    root: [any, Cb, C, C#, Db, D, D#, Eb, E, E#, Fb, F, F#, Gb, G, G#, Ab, A, A#, Bb, B, B#]
    plain_spellings: [false, true]
    inversions:
      some of: [0, 1, 2, 3]
      usual: [0]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
    grade: [0, 1, 2, 3]
  fives-scales:
    clef: [treble, bass, alto, tenor]
    keep_going: [false, true]
    stock: [0, 30, 20, 12]
    scales:
      some of: [major, natural minor, harmonic minor, melodic minor, dorian, phrygian, lydian,
        mixolydian, locrian, major pentatonic, minor pentatonic]
      usual: [major, natural minor, harmonic minor, melodic minor]
    tonic: [any, Cb, C, C#, Db, D, D#, Eb, E, E#, Fb, F, F#, Gb, G, G#, Ab, A, A#, Bb, B, B#]
    accidentals: [7, 0, 1, 2, 3, 4, 5, 6]
    match: [exact, letter]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
  four-measures:
    clef: [treble, bass, alto, tenor]
    measures: [4, 1, 2, 3]
    layers: [3, 1, 2]
    consonant: [false, true]
    fresh_chords: [false, true]
    challenges: [false, true]
    turns: [30, 10, 15, 20, 60]
    chords:
      some of: [C, F, G, D, E, A, B, Bb, Eb, Ab, Db]
      usual: [C, F, G, D, E, A, B, Bb, Eb, Ab, Db]
    players: [2, 1]
    computer: [easy, normal, strong]
    contest: [false, true]
  barlines:
    clef: [treble, bass, alto, tenor]
    times:
      some of: [2/4, 3/4, 4/4, 2/2, 3/2, 3/8, 6/8, 9/8]
      usual: [3/4, 4/4]
    cards:
      some of: [dots, ties, sixteenths, rests]
      usual: [dots, ties, sixteenths, rests]
    asking: [counting, grouping]
    measures: [8, 4, 10, 12, 16]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
    pickup: [false, true]
  echo:
    clef: [treble, bass, alto, tenor]
    phrases:
      some of: [simple, sixteenths, compound, triplets, duplets, irregular, major, minor]
      usual: [simple, major]
    rounds: [5, 3, 4, 6]
    players: [2, 1, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
  fives-tune:
    clef: [treble, bass, alto, tenor]
    keep_going: [false, true]
    stock: [0, 30, 20, 12]
    transposing:
      some of: [key, instrument, octave]
      usual: [key, instrument, octave]
    accidentals: [4, 2, 3, 5, 6, 7]
    tunes:
      some of: [twinkle, clair, hans, moon, winter, joy, elise]
      usual: [twinkle, clair, hans, moon, winter, joy, elise]
    piece: [""]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
  cadences:
    clef: [treble, bass, alto, tenor]
    symbols: [false, true]
    cadences: [true, false]
    modes: [both, major, minor]
    accidentals: [2, 0, 1, 3]
    players: [2, 3, 4]
    computer: [easy, normal, strong]
    contest: [false, true]
# Common choices, which get the shortest codes. They do not follow later changes to the lessons.
starts:
  - [exercises, {skills: [staff-positions, ledger-lines], accidentals: none, build_on: staff}]
  - [exercises, {skills: [treble-lines, treble-spaces, treble-ledger, keyboard], accidentals: none}]
  - [exercises, {skills: [pitch-order, octaves], accidentals: none}]
  - [exercises, {skills: [bass-lines, bass-spaces, bass-ledger, octaves], clef: bass,
    accidentals: none}]
  - [exercises, {skills: [number-1, number-2, number-3, number-4, number-5, number-6, number-7,
    number-8], accidentals: none}]
  - [exercises, {skills: [compound-intervals], accidentals: none}]
  - [exercises, {skills: [accidentals, tones-and-semitones]}]
  - [exercises, {skills: [minor-second, major-second, minor-third, major-third, perfect-fourth,
    augmented-fourth, diminished-fifth, perfect-fifth, minor-sixth, major-sixth, minor-seventh,
    major-seventh, perfect-octave, interval-spelling]}]
  - [exercises, {skills: [major-scale, scale-degrees]}]
  - [exercises, {skills: [sharp-keys, flat-keys, natural-minor]}]
  - [exercises, {skills: [harmonic-minor, melodic-minor, leading-note]}]
  - [exercises, {skills: [major-triad, minor-triad, diminished-triad, augmented-triad]}]
  - [exercises, {skills: [root-position, first-inversion, second-inversion, third-inversion,
    chord-roots]}]
  - [exercises, {skills: [dominant-seventh-chord, major-seventh-chord, minor-seventh-chord,
    half-diminished-seventh-chord, diminished-seventh-chord, minor-major-seventh-chord,
    augmented-major-seventh-chord]}]
  - [exercises, {skills: [note-patterns, major-triad, minor-triad, diminished-triad,
    augmented-triad, dominant-seventh-chord, major-seventh-chord, minor-seventh-chord,
    half-diminished-seventh-chord, diminished-seventh-chord, minor-major-seventh-chord,
    augmented-major-seventh-chord]}]
  - [exercises, {skills: [note-values, rests, measures]}]
  - [exercises, {skills: [layers, consonance, accents-and-repeats]}]
  - [guess-the-note, {naming: false}]
  - [pairs, {pairs: 7}]
  - [squirrel, {tricks: 10}]
  - [fours, {clef: bass, goal: 2, notes: staff}]
  - [fives-intervals, {stock: 20, opening: close}]
  - [pear, {rows: 5, wide: true, intervals: [2, 3]}]
  - [fives-chromatic, {stock: 20, asking: tones, bases: fresh, plain_spellings: true}]
  - [fives-chromatic, {stock: 20, intervals: [m2, M2, m3, M3, P4, P5], plain_spellings: true}]
  - [parrot, {cards: scale, cells: 4, accidentals: 2, automatic: true}]
  - [scale-champ, {accidentals: 2, signature: true}]
  - [fives-scales, {scales: [harmonic minor, melodic minor], accidentals: 2, match: letter}]
  - [fives-triads, {stock: 20, plain_spellings: true}]
  - [fives-inversions, {stock: 20, chords: [major, minor], plain_spellings: true}]
  - [fives-sevenths, {stock: 20, chords: [dominant seventh, major seventh, minor seventh,
    half-diminished seventh, diminished seventh], plain_spellings: true}]
  - [rumix, {hand: 7}]
  - [four-measures, {measures: 2, layers: 1}]
  - [four-measures, {measures: 2, consonant: true, fresh_chords: true}]
  - [exercises, {skills: [treble-lines, treble-spaces, treble-ledger, keyboard, accidentals]}]
  - [exercises, {skills: [number-1, number-2, number-3, number-4, number-5, number-6, number-7,
    number-8, compound-intervals, minor-second, major-second, minor-third, major-third,
    perfect-fourth, augmented-fourth, diminished-fifth, perfect-fifth, minor-sixth, major-sixth,
    minor-seventh, major-seventh, perfect-octave, interval-spelling]}]
  - [exercises, {skills: [sharp-keys, flat-keys]}]
  - [exercises, {skills: [major-scale, scale-degrees, natural-minor, harmonic-minor, melodic-minor,
    leading-note]}]
  - [exercises, {skills: [bass-lines, bass-spaces, bass-ledger, keyboard, accidentals], clef: bass}]
  - [exercises, {skills: [alto-lines, alto-spaces, alto-ledger, keyboard, accidentals], clef: alto}]
  - [exercises, {skills: [tenor-lines, tenor-spaces, tenor-ledger, keyboard, accidentals],
    clef: tenor}]
  - [pairs, {}]
  - [guess-the-note, {}]
  - [squirrel, {}]
  - [fours, {}]
  - [scale-champ, {}]
  - [rumix, {}]
  - [parrot, {}]
  - [pear, {}]
  - [fives-intervals, {}]
  - [fives-chromatic, {}]
  - [fives-triads, {}]
  - [fives-inversions, {}]
  - [fives-sevenths, {}]
  - [fives-scales, {}]
  - [four-measures, {}]
# The same, for codes of version 2. The first 128 are short.
starts 2:
  - [exercises, {skills: [staff-positions, ledger-lines], accidentals: none, build_on: staff,
    edition: 2}]
  - [exercises, {skills: [treble-lines, treble-spaces, treble-ledger, keyboard], accidentals: none,
    edition: 2}]
  - [exercises, {skills: [pitch-order, octaves], accidentals: none, edition: 2}]
  - [exercises, {clef: bass, skills: [octaves, bass-lines, bass-spaces, bass-ledger], accidentals:
    none, edition: 2}]
  - [exercises, {skills: [number-1, number-2, number-3, number-4, number-5, number-6, number-7,
    number-8], accidentals: none, edition: 2}]
  - [exercises, {skills: [compound-intervals], accidentals: none, edition: 2}]
  - [exercises, {skills: [accidentals, tones-and-semitones], edition: 2}]
  - [exercises, {skills: [minor-second, major-second, minor-third, major-third, perfect-fourth,
    augmented-fourth, diminished-fifth, perfect-fifth, minor-sixth, major-sixth, minor-seventh,
    major-seventh, perfect-octave, interval-spelling], edition: 2}]
  - [exercises, {skills: [major-scale, scale-degrees], edition: 2}]
  - [exercises, {skills: [sharp-keys, flat-keys, natural-minor], edition: 2, keys: [C major,
    G major, F major, D major, Bb major, A minor, E minor, D minor, B minor, G minor]}]
  - [exercises, {skills: [harmonic-minor, melodic-minor, leading-note], edition: 2, keys: [A minor,
    E minor, D minor, B minor, G minor]}]
  - [exercises, {skills: [major-triad, minor-triad, diminished-triad, augmented-triad], edition: 2}]
  - [exercises, {skills: [root-position, first-inversion, second-inversion, third-inversion,
    chord-roots], edition: 2}]
  - [exercises, {skills: [dominant-seventh-chord, major-seventh-chord, minor-seventh-chord,
    half-diminished-seventh-chord, diminished-seventh-chord, minor-major-seventh-chord,
    augmented-major-seventh-chord], edition: 2}]
  - [exercises, {skills: [major-triad, minor-triad, diminished-triad, augmented-triad,
    dominant-seventh-chord, major-seventh-chord, minor-seventh-chord, half-diminished-seventh-chord,
    diminished-seventh-chord, minor-major-seventh-chord, augmented-major-seventh-chord,
    note-patterns], edition: 2}]
  - [exercises, {skills: [note-values, rests, measures], edition: 2}]
  - [exercises, {skills: [layers, consonance, accents-and-repeats], edition: 2}]
  - [exercises, {skills: [dots, ties, sixteenths], edition: 2}]
  - [exercises, {skills: [time-signatures, barlines], edition: 2}]
  - [exercises, {skills: [grouping-notes, grouping-rests], edition: 2}]
  - [exercises, {skills: [compound-time, compound-rhythms], edition: 2}]
  - [exercises, {skills: [triplets, duplets, irregular-time], edition: 2}]
  - [exercises, {clef: alto, skills: [alto-lines, alto-spaces, alto-ledger, tenor-lines,
    tenor-spaces, tenor-ledger, grand-staff, alto-rewriting, tenor-rewriting], edition: 2}]
  - [exercises, {skills: [grade-1-terms, ornaments], edition: 2}]
  - [exercises, {skills: [octave-transposition, key-transposition, instrument-transposition,
    voices], edition: 2}]
  - [exercises, {skills: [double-accidentals, enharmonics, chromatic-scale, inverted-intervals,
    compound-quality], edition: 2}]
  - [exercises, {skills: [tune-steps, tune-leaps], edition: 2}]
  - [exercises, {skills: [sharp-keys, flat-keys, named-degrees, circle-of-fifths], edition: 2, keys:
    [C major, G major, F major, D major, Bb major, A major, Eb major, E major, Ab major, B major,
    Db major, F# major, Gb major, A minor, E minor, D minor, B minor, G minor, F# minor, C minor,
    C# minor, F minor, G# minor, Bb minor, D# minor, Eb minor]}]
  - [exercises, {skills: [chord-numerals, minor-key-chords, numeral-inversions], edition: 2}]
  - [exercises, {skills: [cadences, chords-for-a-tune], edition: 2}]
  - [exercises, {skills: [chord-symbols, slash-chords], edition: 2}]
  - [exercises, {skills: [modes, pentatonic-scales], edition: 2}]
  - [exercises, {skills: [treble-lines, treble-spaces, treble-ledger, keyboard, accidentals],
    edition: 2}]
  - [exercises, {skills: [number-1, number-2, number-3, number-4, number-5, number-6, number-7,
    number-8, compound-intervals, minor-second, major-second, minor-third, major-third,
    perfect-fourth, augmented-fourth, diminished-fifth, perfect-fifth, minor-sixth, major-sixth,
    minor-seventh, major-seventh, perfect-octave, interval-spelling], edition: 2}]
  - [exercises, {skills: [sharp-keys, flat-keys], edition: 2}]
  - [exercises, {skills: [major-scale, scale-degrees, natural-minor, harmonic-minor, melodic-minor,
    leading-note], edition: 2}]
  - [exercises, {skills: [time-signatures, barlines, grouping-notes, grouping-rests], edition: 2}]
  - [exercises, {skills: [grand-staff, alto-rewriting, tenor-rewriting], edition: 2}]
  - [exercises, {skills: [grade-1-terms, grade-2-terms, grade-3-terms, grade-4-terms, grade-5-terms,
    ornaments], edition: 2}]
  - [exercises, {skills: [named-degrees, circle-of-fifths], edition: 2}]
  - [exercises, {clef: bass, skills: [keyboard, bass-lines, bass-spaces, bass-ledger, accidentals],
    edition: 2}]
  - [exercises, {clef: alto, skills: [keyboard, alto-lines, alto-spaces, alto-ledger, accidentals],
    edition: 2}]
  - [exercises, {clef: tenor, skills: [keyboard, tenor-lines, tenor-spaces, tenor-ledger,
    accidentals], edition: 2}]
  - [guess-the-note, {naming: false, contest: true}]
  - [pairs, {pairs: 7, contest: true}]
  - [squirrel, {tricks: 10, contest: true}]
  - [fours, {clef: bass, goal: 2, notes: staff, contest: true}]
  - [fives-intervals, {stock: 20, opening: close, contest: true}]
  - [pear, {rows: 5, wide: true, intervals: [2, 3], contest: true}]
  - [fives-chromatic, {stock: 20, asking: tones, bases: fresh, plain_spellings: true, contest:
    true}]
  - [fives-chromatic, {stock: 20, plain_spellings: true, contest: true}]
  - [parrot, {cards: scale, cells: 4, accidentals: 2, automatic: true, contest: true}]
  - [scale-champ, {accidentals: 2, signature: true, contest: true}]
  - [fives-scales, {scales: [harmonic minor, melodic minor], accidentals: 2, match: letter, contest:
    true}]
  - [fives-triads, {stock: 20, plain_spellings: true, contest: true}]
  - [fives-inversions, {stock: 20, chords: [major, minor], plain_spellings: true, contest: true}]
  - [fives-sevenths, {stock: 20, chords: [dominant seventh, major seventh, minor seventh,
    half-diminished seventh, diminished seventh], plain_spellings: true, contest: true}]
  - [rumix, {hand: 7, contest: true}]
  - [four-measures, {measures: 2, layers: 1, contest: true}]
  - [four-measures, {measures: 2, consonant: true, fresh_chords: true, contest: true}]
  - [barlines, {times: [4/4], cards: [dots, ties, sixteenths], contest: true}]
  - [barlines, {times: [2/4, 3/4, 4/4, 2/2, 3/2, 3/8], cards: [dots, rests], measures: 10, contest:
    true}]
  - [barlines, {cards: [dots, rests], asking: grouping, measures: 12, contest: true}]
  - [echo, {phrases: [compound], contest: true}]
  - [echo, {phrases: [triplets, duplets, irregular], contest: true}]
  - [pairs, {pairs: 7, contest: true, deck: clefs}]
  - [pairs, {pairs: 7, contest: true, deck: terms, terms: [grade-1-terms, ornaments]}]
  - [fives-tune, {stock: 20, contest: true}]
  - [fives-chromatic, {stock: 20, asking: spellings, contest: true}]
  - [echo, {phrases: [major, minor], contest: true}]
  - [pairs, {pairs: 7, contest: true, deck: keys}]
  - [cadences, {cadences: false, accidentals: 1, contest: true}]
  - [cadences, {contest: true}]
  - [cadences, {symbols: true, cadences: false, contest: true}]
  - [fives-scales, {scales: [dorian, phrygian, lydian, mixolydian, major pentatonic,
    minor pentatonic], accidentals: 3, match: letter, contest: true}]
  - [pairs, {contest: true}]
  - [guess-the-note, {contest: true}]
  - [squirrel, {contest: true}]
  - [fours, {contest: true}]
  - [scale-champ, {contest: true}]
  - [rumix, {contest: true}]
  - [parrot, {contest: true}]
  - [pear, {contest: true}]
  - [fives-intervals, {contest: true}]
  - [fives-chromatic, {contest: true}]
  - [fives-triads, {contest: true}]
  - [fives-inversions, {contest: true}]
  - [fives-sevenths, {contest: true}]
  - [fives-scales, {contest: true}]
  - [fives-tune, {contest: true}]
  - [four-measures, {contest: true}]
  - [barlines, {contest: true}]
  - [echo, {contest: true}]
  - [exam, {}]
  - [barlines, {times: [2/4, 3/4, 4/4, 2/2, 3/2, 3/8], cards: [dots, rests], measures: 10,
    pickup: true, contest: true}]

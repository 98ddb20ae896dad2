"""The night music of each built-in theme."""

from tools.composer import instruments as on
from tools.composer.score import Bass, Drum, Figure, Piece, Strain, Tune

# A slow swing ballad in the minor, with blue notes.
NOIR = Piece(
    key="D",
    metre=(4, 4),
    tempo=80,
    swing=0.16,
    form="ABA",
    strains={
        "A": Strain(
            "Cm7 Fm7 Dm7b5 G7 Cm7 Abmaj7 G7 Cm7",
            "r:.5 G4:.5 Bb4:.5 C5:.5 Eb5:1.5 D5:.5 | C5:2.5 Ab4:.5 G4:.5 F4:.5 | Ab4:1.5 F4:.5 C5 Ab4 |"
            "G4:3 r | r:.5 G4:.5 Bb4:.5 C5:.5 Gb5:.5 F5 Eb5:.5 | G5:1.5 Eb5:.5 C5:2 |"
            "D5 B4:.5 Ab4:.5 G4 F4:.5 D4:.5 | Eb4:.5 C4:2.5 r",
        ),
        "B": Strain(
            "Fm7 Bb7 Ebmaj7 Abmaj7 Dm7b5 D7 G7 G7",
            "Ab4 C5:.5 Eb5:2.5 | D5:.5 F5:.5 D5:.5 Bb4:.5 Ab4:2 | G4 Bb4:.5 D5:2.5 |"
            "C5:.5 Eb5:.5 C5:.5 Ab4:.5 G4:2 | F4 Ab4:.5 C5:2.5 |"
            "F#4 A4:.5 C5:1.5 Eb5 | D5:2 B4 Ab4 | G4:2 r:2",
        ),
    },
    parts=(
        Tune(on.saxophone, "x.x", -1, pan=-0.15),
        Tune(on.vibraphone, ".x.", pan=0.3),
        Figure(on.piano, "xxx", "*--*-...|..*--.*-", "G3", level=-6, pan=0.35),
        Figure(on.strings, "..x", "*", "D4", level=-12, pan=-0.4),
        Bass(on.double_bass, "xxx", "012>|021>", "A1", level=-4),
        Drum(on.brush, "xxx", "x.Xxx.Xx", level=-16, pan=-0.3),
    ),
)

# A lone rider's ballad in the Aeolian mode, over hoofbeats.
WESTERN = Piece(
    key="A",
    metre=(2, 2),
    tempo=56,
    form="AABA",
    strains={
        "A": Strain(
            "Cm Cm Bb Cm Ab Eb Bb Cm",
            "G4:.75 C5:.25 Eb5 | D5:.25 Eb5:.25 C5:1.5 | Bb4:.75 D5:.25 F5:.5 D5:.5 | G4:1.5 r:.5 |"
            "Ab4:.75 C5:.25 Eb5:.5 F5:.5 | G5:1.5 Eb5:.5 | F5:.5 D5:.5 Bb4:.75 D5:.25 | C5:1.5 r:.5",
        ),
        "B": Strain(
            "Ab Eb Bb Cm Fm Cm Gm Gm",
            "Eb5 Ab5 | G5:1.5 Bb4:.5 | D5 F5:.75 G5:.25 | Eb5:1.5 C5:.5 |"
            "F5:.75 Eb5:.25 C5:.5 Ab4:.5 | G4 Eb5 | D5:.75 C5:.25 Bb4:.5 D5:.5 | G4:1.5 r:.5",
        ),
    },
    parts=(
        Tune(on.tremolo_guitar, "x..x", -1, pan=-0.25),
        Tune(on.whistle, ".x.x", 1, level=-3, pan=0.2, reverb=1.8),
        Tune(on.accordion, "..x.", level=-1, pan=0.1),
        Figure(on.guitar, "xxxx", "..*.*.*.|..*...**", "G3", level=-7, pan=0.4),
        Figure(on.choir, "..xx", "*", "A3", level=-10, pan=-0.4),
        Bass(on.double_bass, "xxxx", "0-2-|0-20", "A1", level=-5),
        Drum(on.woodblock, "xxxx", "X...x.x.X...x.x.", "G5", level=-17, pan=-0.5),
    ),
)

# Weightless, in the Lydian mode.
SPACE = Piece(
    key="F",
    metre=(5, 4),
    tempo=100,
    form="ABA",
    hall_seconds=5,
    strains={
        "A": Strain(
            "Cmaj7 D Cmaj7 D Em7 Bm7 D Csus2",
            "E4:3 B4:2 | A4:3 F#4:2 | G4:2 B4 E5:2 | D5:4 r | B4:3 G4:2 |F#4:2 A4 D5:2 | A4:3 F#4:2 | G4:4 r",
        ),
        "B": Strain(
            "Am7 Em7 Gmaj7 D Am7 Bm7 Cmaj7 D",
            "C5:2 E5 G5:2 | E5:3 D5:2 | B4:2 D5 F#5:2 | A4:5 | E5:2 C5 A4:2 |"
            "D5:2 B4 F#4:2 | G4:3 E4:2 | F#4:4 r",
        ),
    },
    parts=(
        Tune(on.whistle, "x.x", pan=-0.1, reverb=0.8),
        Tune(on.vibraphone, ".xx", level=-2, pan=0.3, reverb=2),
        Figure(on.synth, "xxx", "0123425321|0234143210", "C4", level=-8, pan=-0.45, reverb=2.5),
        Figure(on.celesta, ".xx", "...4......|......5.3.", "C5", level=-13, pan=0.6, reverb=3),
        Figure(on.choir, "xxx", "*", "G3", level=-5, pan=0.3, reverb=2),
        Bass(on.choir, "xxx", "0", "C2", level=-7),
        Drum(on.kick, ".xx", "X.....x...", level=-14),
        Drum(on.shaker, ".xx", "..x.X...xx", level=-21, pan=0.5, reverb=3),
    ),
)

# A Dorian jig below decks.
PIRATES = Piece(
    key="G",
    metre=(6, 8),
    tempo=216,
    form="AABBA",
    hall_seconds=1.4,
    strains={
        "A": Strain(
            "Cm Cm Bb Bb Cm F Gm Cm",
            "C5:2 G4 C5 D5 Eb5 | G5:2 Eb5 C5:3 | D5:2 Bb4 F4 Bb4 C5 | D5 Eb5 D5 Bb4:3 |"
            "C5:2 G4 C5 Eb5 G5 | A5:2 F5 C5:2 A4 | Bb4 D5 G5 D5:2 Bb4 | C5:5 r",
        ),
        "B": Strain(
            "Eb Bb F Cm Eb Bb Gm Gm",
            "G5:3 Bb5:2 G5 | F5:2 D5 Bb4 D5 F5 | A5:3 F5 G5 A5 | G5:2 Eb5 C5:3 |"
            "Eb5 F5 G5 Bb5:2 G5 | F5 Eb5 D5 F5:2 D5 | Bb4:2 D5 G5 F5 D5 | G4:3 r A4 Bb4",
        ),
    },
    parts=(
        Tune(on.accordion, "xx.xx", pan=-0.25),
        Tune(on.fiddle, "..xxx", level=-2, pan=0.3),
        Tune(on.flute, ".x..x", 1, level=-8, pan=0.1),
        Figure(on.lute, "xxxxx", "*.**.*", "G3", level=-7, pan=0.45),
        Bass(on.double_bass, "xxxxx", "0--2--|0--2-1", "G1", level=-4),
        Drum(on.hand_drum, "xxxxx", "X.xX.x|X.xXxx", level=-10, pan=-0.1),
        Drum(on.jingles, "..xxx", "...X..", level=-18, pan=-0.5),
    ),
)

# A music-box waltz in the major.
FAIRYTALE = Piece(
    key="Eb",
    metre=(3, 4),
    tempo=88,
    form="AABA",
    hall_seconds=2.8,
    strains={
        "A": Strain(
            "C Em F C Dm Fm G7 C",
            "E5 G4:.5 C5:.5 E5 | G5:2 B4 | A4 C5:.5 F5:.5 A5 | G5:1.5 F5:.5 E5 |"
            "F5 A4:.5 D5:.5 F5 | Ab5:1.5 G5:.5 F5 | D5 F5:.5 D5:.5 B4 | C5:2 r",
        ),
        "B": Strain(
            "Am E7 Am D7 G Em Dm7 G7",
            "C5:1.5 B4:.5 A4 | G#4 B4 E5 | E5:1.5 D5:.5 C5 | F#5:2 A4 |"
            "B4 D5 G5 | G5:1.5 F#5:.5 E5 | F5 C5 A4 | B4 D5 F5",
        ),
    },
    parts=(
        Tune(on.celesta, "xx.x", pan=0.2),
        Tune(on.flute, ".xx.", level=-2, pan=-0.2),
        Tune(on.fiddle, "...x", -1, level=-5, pan=-0.3),
        Figure(on.harp, "xxxx", "023432", "A2", from_root=True, level=-4, pan=-0.4),
        Figure(on.strings, "xxxx", "*", "Bb3", level=-10, pan=0.4),
        Bass(on.double_bass, ".xxx", "0-.", "Bb1", level=-9),
        Drum(on.jingles, ".xxx", ".xx", level=-20, pan=0.5),
    ),
)

# A sarabande in the harmonic minor, for an empty cathedral.
GOTHIC = Piece(
    key="C",
    metre=(3, 2),
    tempo=58,
    form="ABA",
    hall_seconds=4.5,
    strains={
        "A": Strain(
            "Cm G Ab Fm Cm Db G7 Cm",
            "G4 Eb5:1.5 C5:.5 | D5 B4:2 | C5 Ab5:1.5 G5:.5 | F5 C5:2 |"
            "Eb5 G5:1.5 Eb5:.5 | F5 Db5:1.5 Ab4:.5 | B4:.5 C5:.5 D5:1.5 B4:.5 | C5:3",
        ),
        "B": Strain(
            "Fm Cm Ddim G Ab Fm F#dim G",
            "Ab4 C5:.5 F5:.5 Ab5 | G5 Eb5:2 | F5 D5:.5 Ab4:.5 F5 | D5 G4:2 |"
            "Eb5 C5:1.5 Ab4:.5 | F4 Ab4:1.5 C5:.5 | Eb5 C5 A4 | B4:3",
        ),
    },
    parts=(
        Tune(on.organ, "x.x", pan=-0.1),
        Tune(on.fiddle, ".x.", level=-1, pan=0.2),
        Figure(on.organ, "x.x", "*", "F3", level=-6, pan=0.3),
        Figure(on.harpsichord, ".xx", "012321232121", "G3", level=-7, pan=-0.5),
        Figure(on.choir, ".xx", "*", "C4", level=-7, pan=0.45, reverb=2),
        Bass(on.organ, "xxx", "0", "B1", level=-7),
        Drum(on.bell, "xxx", "X|.|.|.", "C4", level=-9, pan=-0.3, reverb=2),
        Drum(on.timpani, ".xx", "X.....|......|x.....|....xx", "G2", level=-14),
    ),
)

# Phrygian synthwave.
CYBERPUNK = Piece(
    key="F#",
    metre=(4, 4),
    tempo=104,
    form="AABA",
    hall_seconds=2.6,
    strains={
        "A": Strain(
            "Cm Cm Db Cm Ab Bbm Db Cm",
            "G4:1.5 C4:1.5 Eb4 | G4:.75 Ab4:.75 G4:2 r:.5 | F4:1.5 Db4:1.5 Ab4 | G4:3 r |"
            "C5:1.5 Ab4:1.5 Eb4 | F4:.75 Bb4:.75 Db5:2.5 | Ab4:1.5 F4:1.5 Db4 | C4:3 r",
        ),
        "B": Strain(
            "Fm Fm Ab Eb Fm Db Bbm Db",
            "C5:3 Ab4 | F4:2 G4 Ab4 | Eb5:3 C5 | Bb4:3 G4 | Ab4:1.5 C5:1.5 F5 |"
            "F5:2 Db5:2 | Db5:1.5 Bb4:1.5 F4 |"
            "Ab4:2 F4 Db4",
        ),
    },
    parts=(
        Tune(on.vibraphone, "x..x", level=-2, pan=0.25, reverb=2),
        Tune(on.synth_lead, ".xxx", level=-1, pan=-0.15, reverb=1.6),
        Figure(on.synth, ".xxx", "0213021302130243", "F#4", level=-9, pan=0.5, reverb=2),
        Figure(on.strings, "xxxx", "*", "F#3", level=-8, pan=-0.45),
        Bass(on.synth, "xxxx", "0.000.300.000.32", "B1", level=-3),
        Drum(on.kick, "xx.x", "X...X...X...X...|X...X...X...X.x.", level=-6, reverb=0),
        Drum(on.snare, ".xxx", ".X.X", level=-11, reverb=2),
        Drum(on.hi_hat, "xxxx", "x.Xxx.X.x.Xxx.Xx", level=-19, pan=0.3),
    ),
)

# A Mixolydian round dance over open fifths.
MEDIEVAL = Piece(
    key="Bb",
    metre=(9, 8),
    tempo=228,
    form="AABA",
    strains={
        "A": Strain(
            "C5 Bb5 C5 G5 C5 F5 Bb5 C5",
            "G4:2 C5 E5:2 D5 C5:3 | Bb4:2 C5 D5:2 F5 D5:3 | E5:2 F5 G5:2 E5 C5 D5 E5 | D5:3 Bb4:2 A4 G4:3 |"
            "G4:2 C5 E5:2 F5 G5:3 | A5:2 G5 F5:2 E5 F5 E5 C5 | D5:2 F5 D5:2 C5 Bb4:3 | C5:6 r:3",
        ),
        "B": Strain(
            "F5 C5 Bb5 G5 D5 F5 Bb5 G5",
            "F5:3 A5:3 F5 G5 A5 | G5:3 E5:2 D5 C5:3 | F5:3 Bb5:2 A5 F5:3 | G5:2 F5 D5:6 |"
            "D5:2 E5 F5:2 E5 D5:2 A4 | C5:2 D5 C5:2 A4 F4:3 | Bb4:2 C5 D5:2 E5 F5:3 | D5:3 Bb4:3 G4:3",
        ),
    },
    parts=(
        Tune(on.flute, "x.xx", pan=0.2),
        Tune(on.shawm, ".x.x", level=-2, pan=-0.25),
        Tune(on.harp, "..x.", -1, level=-3, pan=-0.3),
        Figure(on.lute, "xxxx", "0-12-13-1", "F2", from_root=True, level=-5, pan=0.4),
        Bass(on.fiddle, "xxxx", "0", "Bb1", level=-10, pan=-0.3),
        Drum(on.hand_drum, "xxxx", "X..x.xx..|X..x.xxxx", level=-11),
        Drum(on.jingles, ".x.x", "...X..X.x", level=-19, pan=-0.5),
    ),
)

# The Hijaz mode, in a slow ten.
EGYPT = Piece(
    key="E",
    metre=(10, 8),
    tempo=200,
    form="ABA",
    hall_seconds=3,
    strains={
        "A": Strain(
            "C Db C Bbm Fm Db Bbm C",
            "C4:2 Db4 E4:2 F4 E4 G4:3 | Ab4:2 G4 F4:2 E4 F4 Db4:3 | E4:2 F4 G4:2 Ab4:.5 G4:.5 F4 G4:3 |"
            "Bb4:2 Ab4 G4:2 F4:4 r | F4:2 Ab4 C5:2 Db5 Bb4 C5:3 | Ab4:2 Bb4:.5 Ab4:.5 G4:2 F4:2 Ab4:3 |"
            "F4:2 G4 F4:2 E4:2 Db4:3 | C4:8 r:2",
        ),
        "B": Strain(
            "Fm Bbm C Fm Db Bbm Db C",
            "C5:3 Ab4 Bb4 C5:2 F5:3 | Db5:3 C5 Db5 Bb4:5 | C5:2 Db5 E5:2 Db5:2 C5:3 | Ab4:2 G4 F4:6 r |"
            "F4 Ab4 C5 Db5:4 Ab4:3 | Bb4:2 C5:.5 Bb4:.5 Ab4 G4 F4:5 |"
            "Ab4:2 G4 F4:2 E4:2 Db4:3 | E4:2 Db4 C4:5 r:2",
        ),
    },
    parts=(
        Tune(on.lute, "x.x", -1, level=-1, pan=-0.3),
        Tune(on.pan_pipes, "x..", level=-3, pan=0.2, reverb=1.6),
        Tune(on.shawm, ".xx", pan=0.2),
        Figure(on.harp, ".xx", "0-23-2-321", "E3", level=-8, pan=-0.5),
        Figure(on.strings, "xxx", "*", "B2", level=-11, pan=0.4),
        Bass(on.double_bass, "xxx", "0----00---", "B1", level=-7),
        Drum(on.hand_drum, "xxx", "X....XX...", "C2", level=-10),
        Drum(on.hand_drum, "xxx", "..xX...X.x|.xxX...Xxx", "G4", level=-13, pan=0.3),
        Drum(on.jingles, ".xx", "...X...X..", level=-19, pan=-0.4),
    ),
)

# A chromatic polka that is a little too cheerful.
CIRCUS = Piece(
    key="Ab",
    metre=(2, 4),
    tempo=88,
    form="AABABA",
    hall_seconds=1.5,
    strains={
        "A": Strain(
            "C C G7 G7 E7 Am G7 C",
            "G4:.25 F#4:.25 G4:.5 E5:.5 C5:.5 | D#5:.25 E5:.25 G5:.5 E5 | F5:.25 E5:.25 F5:.5 B4:.5 D5:.5 |"
            "A#4:.25 B4:.25 D5:.5 G4 | G#4:.5 B4:.5 E5:.25 F5:.25 E5:.5 | A5:.5 E5:.5 C5:.5 A4:.5 |"
            "B4:.25 C5:.25 C#5:.25 D5:.25 F5:.5 B4:.5 | C5:.5 G4:.5 C5:.5 r:.5",
        ),
        "B": Strain(
            "Fm Cm G7 Cm Fm Ab D7 G7",
            "Ab5 F5:.75 E5:.25 | Eb5 G4 | B4:.5 D5:.5 F5:.5 Ab5:.5 | G5:.75 F#5:.25 G5 |"
            "F5 C5:.75 B4:.25 | C5 Eb5 | F#5:.5 D5:.5 C5:.5 A4:.5 | B4:.5 A4:.25 Ab4:.25 G4:.5 r:.5",
        ),
    },
    parts=(
        Tune(on.calliope, "xx.x.x", pan=-0.15),
        Tune(on.marimba, ".x..xx", 1, level=-5, pan=0.4),
        Tune(on.saxophone, "..x.x.", -1, pan=0.1),
        Tune(on.celesta, "..xx..", 1, level=-8, pan=0.4),
        Figure(on.accordion, "xxxxxx", "..*...*.", "Ab3", level=-7, pan=-0.4),
        Bass(on.tuba, "xxxxxx", "0.2.|0.2>", "Ab1", level=-4),
        Drum(on.snare, "xx.x.x", "..X...X.|..X.xxXx", level=-16, pan=0.2),
        Drum(on.kick, ".xxxxx", "Xx", level=-14),
    ),
)

# Minor pentatonic calls, with threes against fours.
JUNGLE = Piece(
    key="C#",
    metre=(12, 8),
    tempo=252,
    form="ABA",
    strains={
        "A": Strain(
            "Cm7 Cm7 Eb Bbsus2 Cm7 Fsus4 Bbsus2 Cm7",
            "C5:3 Eb5:2 G5:4 F5 Eb5:2 | C5:2 Bb4 C5:6 r:3 | Eb5:3 G5:2 Bb5:4 G5:3 | F5:2 Eb5 F5:6 r:3 |"
            "G5:2 Bb5:2 G5:2 Eb5:3 C5:3 | F5:3 Eb5:2 C5:4 Bb4:3 | F4:2 G4:2 Bb4:2 C5:3 Bb4:3 | C5:8 r:4",
        ),
        "B": Strain(
            "Ab Eb Fm7 Cm7 Ab Eb Bbsus2 Gm7",
            "Eb5:2 Eb5 C5:3 r:2 Eb5 F5:3 | G5:2 G5 Eb5:3 r:6 |"
            "F5:2 F5 C5:3 r:2 Eb5 F5:3 | G5:2 Eb5 C5:3 r:6 |"
            "C6:3 Bb5:2 G5 Eb5:6 | Bb5:3 G5:2 F5 Eb5:6 | F5:2 Eb5:2 C5:2 Bb4:6 | G4:3 Bb4:3 G4:3 r:3",
        ),
    },
    parts=(
        Tune(on.pan_pipes, "x.x", pan=0.15, reverb=1.6),
        Tune(on.celesta, ".x.", level=-1, pan=0.3),
        Tune(on.flute, ".xx", -1, level=-6, pan=-0.3),
        Figure(on.marimba, "xxx", "0.2.13.2.0.1|0.2.13.4.2.1", "G3", level=-3, pan=-0.4),
        Figure(on.choir, ".xx", "*", "G3", level=-12, pan=0.4),
        Bass(on.double_bass, "xxx", "0--..0--2-..", "A1", level=-6),
        Drum(on.hand_drum, "xxx", "X..x..X..x.x", "G2", level=-9),
        Drum(on.hand_drum, "xxx", "..x.Xx..x.X.|..x.Xx.xX.Xx", "C4", level=-11, pan=0.45),
        Drum(on.shaker, "xxx", "XxxXxxXxxXxx", level=-19, pan=-0.55),
    ),
)

# A lullaby in seven, in the natural minor, with a sleigh far off.
WINTER = Piece(
    key="B",
    metre=(7, 8),
    tempo=144,
    form="ABA",
    hall_seconds=3.8,
    strains={
        "A": Strain(
            "Cm Abmaj7 Eb Bb Fm7 Cm Gm7 Cm",
            "G5:2 Eb5 D5 C5:3 | Eb5:2 C5:2 G4:3 | Bb4:2 Eb5 F5 G5:3 | F5:2 Eb5:2 D5:3 |"
            "Ab5:2 G5 F5 C5:3 | Eb5:2 G5:2 C5:3 | D5:2 F5 D5 Bb4:3 | C5:6 r",
        ),
        "B": Strain(
            "Ab Bb Gm Cm Fm Eb Abmaj7 Gsus4",
            "C5:4 Eb5:3 | D5:4 F5:3 | G5:2 Bb5:2 D5:3 | Eb5:4 G4:3 |"
            "Ab4:2 C5:2 F5:3 | G5:4 Bb4:3 | C5:2 Eb5:2 G5:3 | D5:6 r",
        ),
    },
    parts=(
        Tune(on.piano, "x.x", pan=0.1),
        Tune(on.celesta, "..x", 1, level=-7, pan=0.45, reverb=2),
        Tune(on.fiddle, ".x.", -1, level=-1, pan=-0.2, reverb=1.5),
        Figure(on.harp, "xxx", "0234232", "G2", from_root=True, level=-5, pan=-0.4),
        Figure(on.celesta, ".x.", ".3.2.10", "B5", level=-11, pan=0.5, reverb=2),
        Figure(on.strings, "xxx", "*", "A3", level=-10, pan=0.35),
        Bass(on.double_bass, ".xx", "0", "A1", level=-9),
        Drum(on.jingles, ".xx", "XxXxXxx", level=-20, pan=-0.55, reverb=2),
    ),
)

PIECES = {
    "noir": NOIR,
    "western": WESTERN,
    "space": SPACE,
    "pirates": PIRATES,
    "fairytale": FAIRYTALE,
    "gothic": GOTHIC,
    "cyberpunk": CYBERPUNK,
    "medieval": MEDIEVAL,
    "egypt": EGYPT,
    "circus": CIRCUS,
    "jungle": JUNGLE,
    "winter": WINTER,
}

//! The text of a new beam, torpedo, ship or base.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewDesign {
    Ship,
    Base,
    Beam,
    Torpedo,
}

impl NewDesign {
    pub(super) fn name(self) -> &'static str {
        ["new-ship", "new-base", "New-beam", "New-torpedo"][self as usize]
    }

    /// `name` is source text.
    pub(super) fn source(self, name: &str) -> String {
        match self {
            Self::Ship => format!(
                "ship {name} [
    vclass     \"New Cruiser\"
    model      \"lantern/lantern.mgx\"
    size       1.0       ; 1.0 is a heavy cruiser
    turn-rate  11.0      ; Degrees a second
    shields    2.0       ; Strength of each of the eight facings
    power      10  50    ; System units, and power supplied
    thrust     4   1.0   ; System units, and power per km/s
    sensors    3   1.5   ; System units, and rating
    warp       10
    structure  15
{BANKS}
    torps      20
    repair     4
]"
            ),
            Self::Base => format!(
                "ship {name} [
    vclass     \"New Starbase\"
    model      \"bastion/bastion.mgx\"
    role       starbase
    size       2.5       ; 1.0 is a heavy cruiser
    turn-rate  0         ; Degrees a second
    shields    4.0       ; Strength of each of the eight facings
    power      20  80    ; System units, and power supplied
    thrust     0   0     ; System units, and power per km/s
    sensors    6   3.0   ; System units, and rating
    structure  40
{BANKS}
    torps      60
    repair     10
]"
            ),
            Self::Beam => format!(
                "beam {name} [
    recycle      15    ; Seconds
    drain        1.0   ; Power while recycling
    hit-curve    [0 1.0  150 0.9  300 0.5]  ; km, chance
    damage       7
    damage-curve [0 1.0  100 1.0  300 0.4]  ; km, share of the damage
    sound-fire   \"beam-compact.wav\"
    sound-hit    \"beam-hit.wav\"
]"
            ),
            Self::Torpedo => format!(
                "torp {name} [
    recycle      35    ; Seconds
    drain        4     ; Power while recycling
    speed        100   ; km/s
    turn-rate    50    ; Degrees a second
    life-span    4     ; Seconds
    hit-curve    [0 0.9  400 0.6]  ; km, chance
    damage       9
    damage-curve [0 1.0  400 1.0]  ; km, share of the damage
    sound-fire   \"torpedo-compact.wav\"
    sound-hit    \"torpedo-hit-1.wav\"
]"
            ),
        }
    }
}

const BANKS: &str = "    weapons [
        ; Type, number, facing and arc, place on the display
    ]";

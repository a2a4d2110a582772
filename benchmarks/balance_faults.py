"""The faults that balance.py plants in the standard rules, one a ruleset."""

from dataclasses import dataclass

STRONG, WEAK, POINTLESS = ("overpowered_card",), ("weak_card", "dead_card"), ("pointless_card",)


@dataclass(frozen=True)
class Fault:
    what: str
    subject: str
    # It is found if the report has a flag of one of these kinds on the subject.
    kinds: tuple[str, ...]
    change: str
    question: str = "--card"


def card(what: str, name: str, kinds: tuple[str, ...], body: str, besides: str = "") -> Fault:
    return Fault(what, name, kinds, f"cards:\n  {name}: {{{body}}}\n  {besides}")


def roster(center: str) -> str:
    return f"[Point Guard, Shooting Guard, Small Forward, Power Forward, {center}, Bench Guard, Bench Wing, Bench Big]"


# The first ten are also the cards on which a fine-tuned coach is compared with pro.
FAULTS = [
    card(
        "two Catch and Shoot at +3",
        "Hot Shot",
        STRONG,
        "copies: 2, effects: [pass, {effect: shoot, bonus: 3}]",
        "Catch and Shoot: {copies: 1}",
    ),
    card("a bonus of 9 for 2", "Post Up", STRONG, "effects: [{effect: shoot, bonus: 9}]"),
    card("a steal at +4 for +1", "Double Team", STRONG, "effects: [help, {effect: steal, bonus: 4, safe: true}]"),
    card(
        "a shot worth a point more",
        "Step Back",
        STRONG,
        "effects: [{effect: dribble, hexes: 1}, {effect: shoot, bonus: -1, points: 1}]",
    ),
    card("a shot thrown again", "Second Chance", STRONG, "copies: 2, effects: [{effect: shoot, reroll: true}]"),
    card("a pass that earns a Free Throw", "Flop", STRONG, "copies: 2, effects: [pass, free_throw]"),
    card(
        "a free reaction, -8 to a shot",
        "Swat",
        STRONG,
        "copies: 2, side: defense, free: true, when: shot, modifiers: {roll: shot, bonus: -8}",
    ),
    card(
        "+7 to shots for two Possessions",
        "Green Light",
        STRONG,
        "copies: 2, effects: [pass], modifiers: {roll: shot, bonus: 7, lasts: 2 possessions}",
    ),
    card("five copies for two", "Alley-Oop", STRONG, "copies: 5"),
    card("seven copies of a long dribble", "Wander", WEAK, "copies: 7, effects: [{effect: dribble, hexes: 2}]"),
    card(
        "a free 6 seconds off the Shot Clock",
        "Trap",
        STRONG,
        "copies: 3, side: defense, free: true, effects: [{effect: clock, seconds: -6}]",
    ),
    card(
        "a need that is hardly ever met",
        "Last Gasp",
        ("dead_card",),
        "copies: 2, needs: {period: 6}, effects: [{effect: shoot, bonus: 4}]",
    ),
    card("the free Pass again", "Swing", POINTLESS, "copies: 2, effects: [pass]"),
    card("a weaker Block", "Hand Up", POINTLESS, "copies: 2, effects: [{effect: read, guess: shot, strength: 5}]"),
    card(
        "Slash with one more need",
        "Late Slash",
        POINTLESS,
        "copies: 2, needs: {min_distance: 2, guarded: true}, effects: [drive, shoot]",
    ),
    Fault(
        "an ability: +3 to shots",
        "Small Forward",
        ("overpowered_ability",),
        "players: {Small Forward: {modifiers: {roll: shot, bonus: 3}}}",
        "--player",
    ),
    Fault(
        "an ability that harms: -5 to passes",
        "Point Guard",
        ("harmful_ability",),
        "players: {Point Guard: {modifiers: {roll: pass, bonus: -5}}}",
        "--player",
    ),
    Fault(
        "shooting 5 for 3",
        "Shooting Guard",
        ("overpowered_player",),
        "players: {Shooting Guard: {shooting: 5}}",
        "--player",
    ),
    Fault(
        "a team with +1 to threes",
        "Hawks",
        ("strong_team",),
        "teams: {Hawks: {modifiers: {roll: shot, bonus: 1, if: {three: true}}}, Owls: {}}",
        "--team",
    ),
    Fault(
        "a team with a poor Center",
        "Owls",
        ("weak_team",),
        "players: {Stiff: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 2, stamina: 1}}\n"
        f"teams: {{Hawks: {{roster: {roster('Center')}}}, Owls: {{roster: {roster('Stiff')}}}}}",
        "--team",
    ),
]

# A ruleset of format version 0. It must always load, to the same fingerprints.
version: 0
name: fixture

core:
  shot_clock: 8
  timeouts: 3
  hand_size: 8
  bonus_fouls: 5

periods:
  count: 4
  seconds: 48
  overtime_seconds: 16
  max_overtimes: 3

switches:
  basket_is_dead_ball: false
  violation_is_dead_ball: false
  period_start_is_dead_ball: true
  offensive_foul_is_dead_ball: true
  common_foul_is_dead_ball: false
  fouls_reset_each_period: false
  timeout_rearranges: false

shots:
  points: [2, 2, 2, 2, 3, 3, 3]
  open: [5, 5, 8, 12, 16, 17, 23]
  contested: [11, 11, 13, 14, 17, 18, 24]
  foul_up_to: [4, 4, 1, 1, 1, 1, 1]
  finishing_up_to: 1
  read_range: 2
  bonus_free_throws: 2

rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_range: 2, steal_up_to: 10, deflected_hexes: 2}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 14}
  fake: {number: 14}
  steal: {number: 20, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 9}
  run: {break_factor: 2, help: 2, help_ball_within: 5}

statuses:
  tired_penalty: 2
  tired_run_penalty: 1
  cold_penalty: 2
  cold_up_to: 2
  hot_bonus: 2
  hot_from: 19
  rhythm_bonus: 2
  set_strength: 2

players:
  Ana: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Bo: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Cy: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Di: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Ed: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  007: {speed: 1, finishing: 2, shooting: 3, passing: 4, defense: 5, rebounding: 6, stamina: 7}

offenses:
  Horns: {pace: 3, ball_handler: 2, rebounds: 1, hexes: [[9, 7], [14, 0], [14, 16], [12, 6], [12, 10]]}

defenses:
  Man: {style: man, sag: true, pressure: 1}
  Box: {style: zone, rebounds: -4, anchors: [[11, 7], [11, 11], [13, 5], [13, 11], [13, 7]]}

free_throw_scheme:
  shooter: [12, 8]
  offense: [[13, 5], [13, 11], [10, 6], [10, 10]]
  defense: [[14, 6], [14, 10], [12, 6], [11, 11], [11, 5]]

fundamentals:
  Shoot:
    effects: [shoot]
  Deny:
    effects: [{effect: read, guess: pass, strength: 5, intercepts: true}]

cards:
  Step Back:
    copies: 5
    needs: {max_distance: 4, guarded: true}
    effects: [{effect: dribble, hexes: 1}, {effect: shoot, bonus: -2}]
  Trap:
    copies: 4
    needs: {defender_within: 3, or_beaten_defender: true}
    effects: [{effect: clear, statuses: [beaten]}, help, {effect: steal, bonus: 3, safe: true}]

teams:
  away:
    roster: [007, Ed, Di, Cy, Bo]
    deck: {Step Back: 9}

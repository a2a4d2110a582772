# docs/rulesets.md explains every key. A roll succeeds when it reaches its number.
version: 0
name: mini

# Fixed by the core rules. Everything below this section is a house rule.
core:
  shot_clock: 8
  timeouts: 3
  hand_size: 8
  bonus_fouls: 5

periods:
  count: 2
  seconds: 24
  overtime_seconds: 8
  max_overtimes: 1

switches:
  basket_is_dead_ball: false
  violation_is_dead_ball: false
  period_start_is_dead_ball: true
  offensive_foul_is_dead_ball: true
  common_foul_is_dead_ball: false
  fouls_reset_each_period: false
  timeout_rearranges: false

shots:
  # By distance to the basket: 0, 1, 2, 3, 4, 5, and 6 or more.
  points: [2, 2, 2, 2, 3, 3, 3]
  open: [5, 5, 8, 12, 15, 17, 23]
  contested: [11, 11, 13, 14, 17, 18, 24]
  foul_up_to: [4, 4, 1, 1, 1, 1, 1]
  finishing_up_to: 1
  read_range: 2
  bonus_free_throws: 2

rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_range: 2, steal_up_to: 10, deflected_hexes: 2}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 18, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 10}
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

# Unless "teams" says otherwise, both coaches get all of these, and the first five start.
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}

# Hexes are [column, row] as the attacker sees them; the basket is [14, 8].
# The first Scheme of each list is active at the tip-off.
offenses:
  Post: {pace: 2, ball_handler: 1, rebounds: 1, hexes: [[10, 8], [11, 3], [13, 15], [14, 0], [12, 10]]}
  Spread: {pace: 4, ball_handler: 1, rebounds: 1, hexes: [[9, 7], [10, 14], [11, 1], [14, 16], [11, 9]]}
  Elbow: {pace: 3, ball_handler: 1, hexes: [[10, 8], [11, 13], [12, 2], [14, 16], [11, 5]]}
  Five Out: {pace: 5, ball_handler: 1, hexes: [[9, 7], [10, 14], [10, 2], [13, 15], [13, 1]]}

defenses:
  Man: {style: man, sag: true}
  Press: {style: man, rebounds: -1, pressure: 1}
  2-3 Zone: {style: zone, rebounds: 1, pressure: 2, anchors: [[11, 7], [11, 11], [13, 3], [13, 13], [13, 7]]}
  3-2 Zone: {style: zone, anchors: [[11, 9], [12, 2], [12, 14], [13, 5], [13, 9]]}

free_throw_scheme:
  shooter: [12, 8]
  offense: [[13, 5], [13, 11], [10, 6], [10, 10]]
  defense: [[14, 6], [14, 10], [12, 6], [11, 11], [11, 5]]

fundamentals:
  Shoot:
    effects: [shoot]
  Pass:
    effects: [pass]
  Dribble:
    effects: [dribble]
  Drive:
    needs: {min_distance: 2}
    effects: [drive]
  Cut:
    needs: {teammate_min_distance: 2}
    effects: [cut]
  Screen:
    effects: [screen]
  Contest:
    effects: [{effect: read, guess: shot, strength: 4}]
  Deny:
    effects: [{effect: read, guess: pass, strength: 5}]
  Cut Off:
    effects: [{effect: read, guess: move, strength: 5}]
  Help:
    needs: {defender_off_ball: true}
    effects: [help]
  Reach:
    needs: {defender_within: 1}
    effects: [steal]
  Foul:
    needs: {guarded: true}
    effects: [foul]

cards:
  Catch and Shoot:
    copies: 3
    effects: [pass, shoot]
  Pick and Roll:
    copies: 3
    effects: [{effect: screen, bonus: 7}, cut]
  Crossover:
    copies: 3
    needs: {min_distance: 2}
    effects: [{effect: drive, bonus: 5}]
  Outlet:
    copies: 3
    effects: [cut, {effect: pass, bonus: 2}]
  Step Back:
    copies: 2
    effects: [{effect: dribble, hexes: 1}, {effect: shoot, bonus: -1}]
  Alley-Oop:
    copies: 2
    needs: {teammate_reaches_rim: true}
    effects: [cut, pass, {effect: shoot, bonus: 2}]
  Post Up:
    copies: 2
    needs: {max_distance: 2}
    effects: [{effect: shoot, bonus: 2}]
  Pump Fake:
    copies: 2
    needs: {guarded: true}
    effects: [{effect: fake, bonus: 6}]
  Slash:
    copies: 2
    needs: {min_distance: 2}
    effects: [drive, shoot]
  Second Wind:
    copies: 2
    effects: [{effect: clear, statuses: [tired, cold]}, {effect: pass, bonus: 3}]
  Block:
    copies: 3
    effects: [{effect: read, guess: shot, strength: 8}]
  Jump the Lane:
    copies: 3
    effects: [{effect: read, guess: pass, strength: 10, intercepts: true}]
  Take the Charge:
    copies: 2
    effects: [{effect: read, guess: move, strength: 5, charges: true}]
  Box Out:
    copies: 2
    effects: [{effect: read, guess: shot, strength: 6, rebound: 10}]
  Double Team:
    copies: 3
    needs: {defender_within: 3}
    effects: [help, {effect: steal, bonus: 1, safe: true}]
  Chase Down:
    copies: 3
    needs: {defender_off_ball: true, or_beaten_defender: true}
    effects: [{effect: clear, statuses: [beaten]}, {effect: help, hexes: 2}]

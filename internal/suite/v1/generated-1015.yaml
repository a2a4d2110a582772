extends: standard
name: generated-1015
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 4}
periods: {count: 4, seconds: 36}
switches:
  basket_is_dead_ball: true
  violation_is_dead_ball: false
  period_start_is_dead_ball: false
  offensive_foul_is_dead_ball: false
  common_foul_is_dead_ball: true
  only_clock_ends_break: false
  bonus_counts_defense_only: false
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [5, 5, 9, 12, 15, 17, 23], contested: [11, 12, 16, 14, 19, 20, 24], foul_up_to: [3, 4, 1, 2, 1, 0, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_up_to: 5}
  drive: {number: 7, foul_up_to: 2, steal_margin: 11}
  screen: {number: 13}
  fake: {number: 16}
  steal: {number: 18, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 7}
  stamina: {effort: 5, fast_break: 10}
  run: {break_factor: 3, help: 1}
statuses: {tired_penalty: 2, cold_penalty: 0, cold_up_to: 2, hot_bonus: 2, hot_from: 19, rhythm_bonus: 2, set_strength: 2}
custom_statuses:
  Status 1: {modifiers: {roll: shot, by: opponent, points: 1, uses: 1, per: period}}
  Status 2: {modifiers: {roll: drive, by: rivals, bonus: 1, if: {not: {guarded: true}}}, triggers: {when: reach, by: this_player, if: {three: true}, effects: [{effect: move, from: discards, to: deck, count: 2}], uses: 1, per: period}}
  Status 3: {modifiers: {roll: shot, by: teammates, bonus: 1, if: {min_slot: 4}}, until: [timeout]}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 0, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 3, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 0}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 3, modifiers: {roll: rebound, by: this_player, bonus: 1, if: {rhythm: true}}}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 0, passing: 0, defense: 1, rebounding: 1, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 0, defense: 1, rebounding: 1, stamina: 3, modifiers: {roll: shot, by: this_player, bonus: 1, if: {max_distance: 3}}, triggers: {when: miss, by: this_player, effects: [{effect: draw, count: 1, coach: own}], per: period}}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 1, defense: 2, rebounding: 3, stamina: 3}
  Player 1: {speed: 4, finishing: 3, shooting: 4, passing: 3, defense: 1, rebounding: 0, stamina: 2}
  Player 2: {speed: 4, finishing: 1, shooting: 4, passing: 3, defense: 0, rebounding: 0, stamina: 0, modifiers: {roll: shot, by: this_player, bonus: 2, uses: 1, per: game}}
offenses:
  Spread: null
  Post: {pace: 5}
  Offense 1: {pace: 2, rebounds: 0, hexes: [[10, 6], [14, 16], [10, 10], [12, 6], [14, 2]]}
  Offense 2: {pace: 2, rebounds: 3, hexes: [[9, 7], [12, 16], [10, 10], [14, 0], [10, 8]]}
defenses:
  3-2 Zone: null
  Man: {rebounds: 0}
  2-3 Zone: {pressure: -1}
  Defense 1: {style: man, sag: false, pressure: 2, rebounds: 0, triggers: {when: period_start, by: team, effects: [{effect: give, statuses: Status 2, who: ball_handler}], uses: 1, per: period}}
  Defense 2: {style: zone, anchors: [[10, 12], [13, 3], [11, 9], [12, 6], [13, 9]], pressure: 0, rebounds: 0}
fundamentals:
  Contest: {effects: [{effect: read, guess: shot, strength: 2}]}
cards:
  Crossover: {copies: 4}
  Outlet: null
  Double Team: {copies: 3}
  Card 1: {copies: 1, side: defense, effects: [{effect: read, guess: shot, strength: 6}, {effect: read, guess: shot, strength: 5, rebound: 10}]}
  Card 2: {copies: 3, modes: {Mode 1: {side: defense, needs: {defender_off_ball: true, or_beaten_defender: true}, effects: [{effect: clear, statuses: [beaten]}, {effect: help, hexes: 2}]}, Mode 2: {side: offense, free: true, when: miss, modifiers: {roll: rebound, bonus: 4}}}}
  Card 3: {copies: 3, side: defense, effects: [{effect: read, guess: shot, strength: 9}]}
  Card 4: {copies: 1, side: defense, needs: {defender_off_ball: true, or_beaten_defender: true}, effects: [{effect: clear, statuses: [beaten]}, {effect: help, hexes: 2, to: ball}]}
  Card 5: {copies: 2, side: offense, effects: [{effect: give, statuses: cold, who: ball_defender}, {effect: screen, bonus: 8, for: second}, {effect: pass, bonus: 2, to: second}]}
  Card 6: {copies: 2, side: defense, when: miss, if: {max_distance: 3}, modifiers: {roll: rebound, bonus: 9}}
  Card 7: {copies: 2, side: offense, free: true, needs: {all: [{at_rim: true}]}, effects: [{effect: give, statuses: hot, who: ball_handler}]}

extends: standard
name: generated-1019
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 25}
switches:
  basket_is_dead_ball: true
  violation_is_dead_ball: true
  period_start_is_dead_ball: true
  fouls_reset_each_period: true
  repeated_timeouts: true
  only_clock_ends_break: true
  bonus_counts_defense_only: true
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [6, 6, 8, 12, 16, 17, 22], contested: [11, 13, 11, 13, 18, 18, 22], foul_up_to: [5, 4, 1, 1, 0, 1, 0], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_up_to: 10}
  drive: {number: 6, foul_up_to: 2, steal_margin: 7}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 19, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 5}
  stamina: {effort: 0, fast_break: 10}
  run: {break_factor: 1, help: 2}
statuses: {tired_penalty: 0, cold_penalty: 0, cold_up_to: 4, hot_bonus: 2, hot_from: 19, rhythm_bonus: 2, set_strength: 2}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 1, rebounding: 0, stamina: 1}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Small Forward: {speed: 3, finishing: 3, shooting: 1, passing: 0, defense: 2, rebounding: 0, stamina: 2, triggers: {when: miss, by: this_player, modifiers: {roll: any, by: opponent, bonus: -2, lasts: period}, uses: 1, per: period}}
  Power Forward: {speed: 2, finishing: 3, shooting: 1, passing: 0, defense: 0, rebounding: 3, stamina: 1, modifiers: {roll: steal, by: this_player, bonus: 1, if: {all: [{who: receiver, is: ball_handler}]}}}
  Center: {speed: 3, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 3, stamina: 0}
  Bench Guard: {speed: 3, finishing: 1, shooting: 1, passing: 2, defense: 1, rebounding: 1, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 2, rebounding: 0, stamina: 2, triggers: {when: won_fake, by: this_player, modifiers: {roll: pass, by: opponent, bonus: -2, if: {attacking: true}, lasts: possession}, uses: 1, per: period}}
  Bench Big: {speed: 2, finishing: 1, shooting: 0, passing: 0, defense: 1, rebounding: 4, stamina: 2}
  Player 1: {speed: 4, finishing: 1, shooting: 3, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Player 2: {speed: 4, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
offenses:
  Post: {pace: 4, rebounds: 1}
  Spread: {pace: 2, rebounds: 2, modifiers: {roll: drive, by: team, bonus: 2}}
  Elbow: {rebounds: 0}
  Five Out: {modifiers: {roll: shot, by: team, bonus: -1}, triggers: {when: make, by: team, if: {max_slot: 4}, effects: [{effect: discard, count: 1, coach: rival}], uses: 2, per: period}}
  Offense 1: {pace: 5, rebounds: 2, ball_handler: 2, hexes: [[9, 11], [9, 5], [11, 3], [12, 10], [13, 3]]}
  Offense 2: {pace: 5, rebounds: 2, hexes: [[12, 2], [9, 5], [14, 2], [14, 12], [13, 5]]}
defenses:
  Man: {rebounds: 0}
  Press: {pressure: 1}
  3-2 Zone: {rebounds: 0, triggers: {when: fake, by: rivals, effects: [{effect: give, statuses: hot, who: ball_defender}], uses: 1, per: period}}
fundamentals:
  Contest: {effects: [{effect: read, guess: shot, strength: 5}]}
  Deny: {effects: [{effect: read, guess: pass, strength: 7}]}
cards:
  Catch and Shoot: {copies: 4}
  Crossover: null
  Step Back: {copies: 3}
  Slash: {copies: 2}
  Second Wind: {copies: 3}
  Block: {copies: 4}
  Jump the Lane: null
  Take the Charge: {copies: 2}
  Box Out: {copies: 1}
  Double Team: {copies: 4}
  Chase Down: {copies: 1}
  Card 1: {copies: 1, side: offense, needs: {min_distance: 2}, effects: [{effect: drive, bonus: 4}, {effect: pass, if: {succeeded: true}}]}
  Card 2: {copies: 2, side: defense, effects: [{effect: read, guess: move, strength: 10}, {effect: give, statuses: hot, who: ball_defender, if: {status: cold}}]}
  Card 3: {copies: 2, side: defense, effects: [{effect: read, guess: pass, strength: 6}, {effect: read, guess: move, strength: 5}]}
teams:
  Team 1: {roster: [Point Guard, Player 2, Bench Wing, Small Forward, Center], deck: {Box Out: 3, Block: 1, Card 3: 3}, offenses: [Elbow, Post], modifiers: {roll: shot, by: rivals, bonus: -2}}
  Team 2: {roster: [Point Guard, Bench Guard, Bench Wing, Small Forward, Bench Big, Center], deck: {Second Wind: 4, Double Team: 4, Take the Charge: 3, Pick and Roll: 3, Card 3: 2, Chase Down: 2}, defenses: [3-2 Zone, 2-3 Zone, Man]}
  Team 3: {roster: [Player 1, Player 2, Bench Wing, Small Forward, Bench Big, Bench Guard, Power Forward, Center], deck: {Box Out: 3, Post Up: 1}, offenses: [Offense 2, Elbow, Post], defenses: [Man]}
  Team 4: {roster: [Player 1, Bench Guard, Shooting Guard, Bench Wing, Power Forward, Center, Bench Big, Player 2, Point Guard], deck: {Pick and Roll: 0, Second Wind: 3}, offenses: [Offense 2, Post], defenses: [Man, 2-3 Zone]}

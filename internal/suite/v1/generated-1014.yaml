extends: standard
name: generated-1014
core: {shot_clock: 6, timeouts: 2, hand_size: 8, bonus_fouls: 5}
periods: {count: 5, seconds: 30}
switches:
  basket_is_dead_ball: false
  violation_is_dead_ball: true
  period_start_is_dead_ball: true
  fouls_reset_each_period: true
  timeout_rearranges: true
  repeated_timeouts: true
  timeout_renews_upkeep: true
  bonus_counts_defense_only: true
  timeout_keeps_read: true
shots: {points: [2, 2, 2, 2, 2, 3, 3], open: [5, 4, 8, 13, 15, 17, 23], contested: [13, 10, 15, 14, 17, 17, 24], foul_up_to: [4, 3, 1, 1, 1, 1, 2], finishing_up_to: 1, read_range: 3}
rolls:
  pass: {number: 3, free_distance: 3, guarded: 2, guarded_at_rim: 2, steal_up_to: 6}
  drive: {number: 9, foul_up_to: 2, steal_margin: 6}
  screen: {number: 16}
  fake: {number: 18}
  steal: {number: 18, foul_up_to: 6}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 8}
  stamina: {effort: 5, fast_break: 10}
  run: {break_factor: 2, help: 3}
statuses: {tired_penalty: 2, cold_penalty: 1, cold_up_to: 2, hot_bonus: 1, hot_from: 17, rhythm_bonus: 1, set_strength: 4}
custom_statuses:
  Status 1: {modifiers: {roll: shot, by: teammates, points: 1, uses: 1, per: period}, until: [make, dead_ball]}
  Status 2: {modifiers: {roll: shot, by: this_player, bonus: 1, if: {zone: true}}, triggers: {when: rebound, by: this_player, effects: [{effect: clock, seconds: 3, clock: shot}], uses: 1, per: period}}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Small Forward: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 4, rebounding: 0, stamina: 2}
  Power Forward: {speed: 2, finishing: 1, shooting: 1, passing: 1, defense: 0, rebounding: 4, stamina: 0}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 2, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 1, rebounding: 0, stamina: 2}
  Bench Wing: {speed: 3, finishing: 3, shooting: 2, passing: 0, defense: 4, rebounding: 1, stamina: 3}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 4, stamina: 3}
  Player 1: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 1, stamina: 0}
  Player 2: {speed: 3, finishing: 1, shooting: 4, passing: 3, defense: 0, rebounding: 0, stamina: 0}
  Player 3: {speed: 4, finishing: 2, shooting: 1, passing: 0, defense: 2, rebounding: 0, stamina: 0}
  Player 4: {speed: 2, finishing: 2, shooting: 1, passing: 3, defense: 4, rebounding: 3, stamina: 1}
  Player 5: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 4, rebounding: 3, stamina: 0, triggers: {when: foul, by: this_player, modifiers: {roll: shot, by: this_player, bonus: 1, if: {not: {guarded: true}}, lasts: period}, per: possession}}
  Player 6: {speed: 4, finishing: 1, shooting: 1, passing: 2, defense: 1, rebounding: 0, stamina: 1}
  Player 7: {speed: 3, finishing: 0, shooting: 2, passing: 1, defense: 1, rebounding: 1, stamina: 4}
  Player 8: {speed: 2, finishing: 3, shooting: 1, passing: 0, defense: 1, rebounding: 3, stamina: 5}
  Player 9: {speed: 2, finishing: 2, shooting: 3, passing: 3, defense: 2, rebounding: 0, stamina: 0, triggers: {when: won_drive, by: this_player, modifiers: {roll: shot, by: teammates, bonus: 1, if: {max_pass_length: 4}}, uses: 2, per: period}}
  Player 10: {speed: 4, finishing: 0, shooting: 5, passing: 4, defense: 1, rebounding: 2, stamina: 3, triggers: {when: foul, by: this_player, effects: [{effect: clock, seconds: -3, clock: game}], uses: 1, per: period}}
  Player 11: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 4, triggers: {when: won_fake, by: this_player, effects: [{effect: clock, seconds: 1, clock: shot}], per: period}}
  Player 12: {speed: 3, finishing: 4, shooting: 1, passing: 1, defense: 3, rebounding: 3, stamina: 1}
  Player 13: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 0, modifiers: {roll: pass, by: teammates, bonus: 4, if: {all: [{rival_scheme: [Five Out, Elbow, Press]}, {min_hand: 5}]}}}
  Player 14: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 1, rebounding: 0, stamina: 3}
  Player 15: {speed: 4, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 0, stamina: 5}
  Player 16: {speed: 2, finishing: 2, shooting: 2, passing: 0, defense: 3, rebounding: 5, stamina: 1}
  Player 17: {speed: 3, finishing: 3, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Player 18: {speed: 4, finishing: 1, shooting: 3, passing: 2, defense: 0, rebounding: 0, stamina: 2}
  Player 19: {speed: 2, finishing: 2, shooting: 2, passing: 0, defense: 1, rebounding: 1, stamina: 2}
  Player 20: {speed: 2, finishing: 1, shooting: 1, passing: 1, defense: 2, rebounding: 4, stamina: 0}
offenses:
  Post: {pace: 4, rebounds: -1}
  Spread: {rebounds: 0}
  Five Out: {pace: 2, rebounds: 2}
defenses:
  Press: {rebounds: 0, modifiers: {roll: shot, by: rivals, bonus: -2, if: {min_timeouts: 1}}}
  2-3 Zone: {modifiers: {roll: shot, by: rivals, bonus: -2}}
  3-2 Zone: {pressure: 1, rebounds: 2}
fundamentals:
  Contest: {effects: [{effect: read, guess: shot, strength: 3}]}
cards:
  Pick and Roll: {copies: 1}
  Step Back: {copies: 1}
  Alley-Oop: {copies: 3}
  Post Up: {copies: 4}
  Pump Fake: {copies: 2}
  Slash: null
  Second Wind: {copies: 1}
  Block: {copies: 3}
  Box Out: null
  Double Team: null
  Chase Down: null
  Card 1: {copies: 1, modes: {Mode 1: {side: offense, free: true, when: screen, by: team, if: {any: [{not: {guarded: true}}, {min_lead: 0}]}, effects: [{effect: discard, count: 1, coach: own}]}, Mode 2: {side: offense, effects: [{effect: pass, bonus: 2, reroll: true}, {effect: draw, count: 2, coach: own, if: {attacking: true}}]}, Mode 3: {side: defense, effects: [{effect: read, guess: pass, strength: 11}]}}}
  Card 2: {copies: 3, side: defense, effects: [{effect: read, guess: move, strength: 4, charges: true}, {effect: read, guess: pass, strength: 5, intercepts: true}]}
  Card 3: {copies: 2, side: defense, effects: [{effect: read, guess: move, strength: 9}]}
  Card 4: {copies: 2, side: offense, free: true, when: miss, if: {any: [{zone: false}, {on_break: false}]}, modifiers: {roll: rebound, reroll: true}}
  Card 5: {copies: 3, side: offense, effects: [{effect: screen}, {effect: cut, to: basket}, {effect: pass, bonus: 3}]}
  Card 6: {copies: 1, side: offense, effects: [{effect: clock, seconds: 2, clock: shot}, {effect: screen, bonus: 5}, {effect: cut}, {effect: pass}], triggers: {when: missed_free_throw, by: team, modifiers: {roll: pass, by: team, bonus: 2, if: {status: cold}, lasts: possession}, lasts: game, uses: 1}}
  Card 7: {copies: 2, side: offense, needs: {min_distance: 2}, effects: [{effect: drive, hexes: 1}], modifiers: {roll: drive, by: team, bonus: 3, if: {scheme: [Five Out, Post, Man]}, lasts: next_action, uses: 1}}
  Card 8: {copies: 1, modes: {Mode 1: {side: defense, needs: {defender_off_ball: true, or_beaten_defender: true}, effects: [{effect: clear, statuses: [beaten]}, {effect: help, hexes: 2}], triggers: {when: card, by: team, effects: [{effect: draw, count: 2, coach: own}], lasts: period, uses: 1}}, Mode 2: {side: defense, needs: {defender_within: 1}, effects: [{effect: clear, statuses: [tired, cold, Status 1, Status 2], who: ball_defender}, {effect: steal, bonus: 2, safe: true}]}}}
  Card 9: {copies: 3, side: offense, effects: [{effect: pass}, {effect: screen}, {effect: draw, count: 1, coach: rival, if: {not: {scheme: [Press, Man, Elbow]}}}]}
  Card 10: {copies: 1, side: either, free: true, effects: [{effect: give, statuses: Status 2, who: opponent}]}
teams:
  home: {roster: [Player 4, Player 12, Player 16, Bench Big, Player 13, Player 19, Player 11, Center, Player 7], deck: {Card 6: 4, Card 5: 3}, offenses: [Post, Spread, Elbow], defenses: [Man, 3-2 Zone, 2-3 Zone], modifiers: {roll: drive, by: anyone, bonus: 2}}
  away: {roster: [Bench Guard, Player 1, Player 7, Player 11, Player 4, Player 13, Player 15], deck: {Card 7: 4, Pick and Roll: 0, Block: 0, Card 6: 0, Pump Fake: 4, Jump the Lane: 1}, offenses: [Post, Elbow], defenses: [2-3 Zone, Man, Press]}

# Six invented teams, each with a game of its own. It follows the rulebook's page to the letter, and shows
# most of what a ruleset can say. "halfcourt rules cards league" reads it back in English.
extends: standard
name: league

switches:
  offense_first_after_break: true
  timeout_before_free_throws: true
  repeated_timeouts: true
  timeout_renews_upkeep: true
  free_throw_rebounds_as_usual: true
  only_clock_ends_break: true
  bonus_counts_defense_only: true
  timeout_keeps_read: true

# Stars and cards add to most shots, so the shots start harder.
shots:
  open: [8, 8, 8, 12, 16, 17, 23]
  contested: [14, 14, 14, 15, 18, 19, 24]

custom_statuses:
  Rattled:
    modifiers: {roll: pass, bonus: -2}
    until: [completed_pass, timeout]

# The standard players come off the benches.
players:
  The Spark:
    {speed: 4, finishing: 1, shooting: 2, passing: 3, defense: 1, rebounding: 0, stamina: 4,
     modifiers: {roll: pass, bonus: 2, if: {on_break: true}}}
  Jackrabbit: {speed: 3, finishing: 2, shooting: 1, passing: 1, defense: 1, rebounding: 0, stamina: 4}
  Tailwind: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 1, rebounding: 0, stamina: 4}
  The Trailer: {speed: 2, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 3}
  Rim Runner: {speed: 3, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}

  The Foreman: {speed: 3, finishing: 2, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Rivet: {speed: 3, finishing: 2, shooting: 2, passing: 2, defense: 1, rebounding: 1, stamina: 2}
  Crowbar: {speed: 3, finishing: 3, shooting: 1, passing: 1, defense: 2, rebounding: 2, stamina: 2}
  Sledge: {speed: 2, finishing: 3, shooting: 0, passing: 1, defense: 2, rebounding: 4, stamina: 2}
  The Wall:
    {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1,
     modifiers: {roll: shot, by: opponent, bonus: -2, per: period, if: {at_rim: true}}}

  The Fletcher: {speed: 3, finishing: 0, shooting: 3, passing: 3, defense: 1, rebounding: 0, stamina: 2}
  Tinderbox:
    {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 1, rebounding: 0, stamina: 2,
     triggers: {when: make, if: {min_natural: 16}, effects: [{effect: give, statuses: [hot]}]}}
  Corner Pocket: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Longbow: {speed: 2, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 2}
  Stretch: {speed: 2, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 3, stamina: 1}

  The Pickpocket:
    {speed: 3, finishing: 1, shooting: 1, passing: 2, defense: 4, rebounding: 0, stamina: 3,
     triggers: {when: steal, effects: [draw]}}
  The Heckler:
    {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 3, rebounding: 0, stamina: 3,
     triggers: {when: failed_reach, effects: [{effect: give, statuses: [Rattled], who: ball_handler}]}}
  Burr: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Thistle: {speed: 3, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 2, stamina: 3}
  Bramble: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 3, rebounding: 3, stamina: 2}

  The Old Hand:
    {speed: 2, finishing: 2, shooting: 2, passing: 4, defense: 2, rebounding: 0, stamina: 1,
     modifiers: {roll: any, reroll: true, per: game}}
  Mainspring: {speed: 3, finishing: 2, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Pendulum: {speed: 3, finishing: 2, shooting: 3, passing: 2, defense: 2, rebounding: 1, stamina: 2}
  Ratchet: {speed: 2, finishing: 2, shooting: 1, passing: 3, defense: 2, rebounding: 3, stamina: 2}
  The Pivot: {speed: 2, finishing: 3, shooting: 1, passing: 3, defense: 3, rebounding: 3, stamina: 1}

  The Closer:
    {speed: 4, finishing: 3, shooting: 3, passing: 1, defense: 1, rebounding: 1, stamina: 3,
     modifiers: {roll: shot, bonus: 3, if: {max_seconds_left: 8}}}
  The Understudy: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 0, stamina: 2}
  Stagehand: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 2}
  Roadie: {speed: 2, finishing: 1, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 2}
  The Bouncer: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}

offenses:
  Post:
    modifiers: {roll: shot, bonus: 2, if: {at_rim: true}}
  Five Out:
    modifiers: {roll: shot, bonus: 1, if: {three: true}}

defenses:
  Press:
    modifiers: [{roll: steal, bonus: 1}, {roll: drive, bonus: -3}]
  2-3 Zone:
    modifiers: {roll: shot, bonus: -2, if: {at_rim: true}}
  3-2 Zone:
    modifiers: {roll: shot, bonus: -2, if: {three: true}}

# Every team has the cards with copies. The others are in the decks that name them.
cards:
  Catch and Shoot: {copies: 2}
  Pick and Roll: {copies: 1}
  Crossover: {copies: 1}
  Outlet: {copies: 1}
  Step Back: {copies: 1}
  Alley-Oop: {copies: 1, effects: [cut, pass, {effect: shoot, bonus: 1}]}
  Post Up: {copies: 0}
  Pump Fake: {copies: 1}
  Slash: {copies: 1}
  Second Wind: {copies: 1}
  Block: {copies: 2}
  Jump the Lane: {copies: 2}
  Take the Charge: {copies: 1}
  Box Out: {copies: 1}
  Double Team: {copies: 1}
  Chase Down: {copies: 1}

  Court Vision:
    copies: 1
    effects: [pass, draw]
  Trash Talk:
    copies: 0
    side: defense
    free: true
    effects: [{effect: discard, coach: rival}]
  Hero Ball:
    copies: 0
    needs: {min_hand: 2}
    effects: [{effect: discard, count: 2}, {effect: shoot, bonus: 5}]
  Quick Swing:
    copies: 0
    free: true
    effects: [pass]
  Full-Court Trap:
    copies: 0
    side: defense
    effects: [{effect: clock, seconds: -2}]
  Heat Check:
    copies: 0
    effects: [shoot, {effect: give, statuses: [hot], if: {succeeded: true}}]
  Body Up:
    copies: 0
    side: defense
    effects: [{effect: give, statuses: [tired], who: ball_handler}]
  Ice the Shooter:
    copies: 0
    side: defense
    free: true
    effects: [{effect: clear, statuses: [hot], who: ball_handler}]
  Chase-Down Block:
    copies: 1
    side: defense
    when: shot
    if: {at_rim: true}
    modifiers: {roll: shot, bonus: -8}
  Tip-In:
    copies: 0
    side: offense
    free: true
    when: miss
    modifiers: {roll: rebound, bonus: 6}
  Transition Three:
    copies: 0
    effects: [shoot]
    modifiers: {roll: shot, bonus: 2, if: {on_break: true}}
  Wide Open:
    copies: 1
    needs: {not: {guarded: true}}
    effects: [{effect: shoot, bonus: 3}]
  Zone Buster:
    copies: 1
    needs: {zone: true}
    effects: [{effect: pass, bonus: 4}, {effect: shoot, bonus: 2}]
  Pin Down:
    copies: 0
    effects: [{effect: screen, bonus: 9, for: second}, {effect: pass, to: second}]
  Pick and Pop:
    copies: 0
    effects: [{effect: screen, bonus: 7}, {effect: cut, to: arc}]
  Shooter's Roll:
    copies: 0
    effects: [{effect: shoot, reroll: true}]
  Triple Threat:
    copies: 1
    modes:
      Shoot: {effects: [{effect: shoot, bonus: 1}]}
      Pass: {effects: [{effect: pass, bonus: 3}]}
      Drive: {needs: {min_distance: 2}, effects: [{effect: drive, bonus: 3}]}
  Pack the Paint:
    copies: 0
    side: defense
    free: true
    modifiers: {roll: drive, bonus: -3, lasts: possession}
  Stunt and Recover:
    copies: 1
    needs: {defender_off_ball: true}
    effects: [help, {effect: read, guess: pass, strength: 3}]

teams:
  Comets:
    text: They run at every chance, and never tire.
    roster: [The Spark, Jackrabbit, Tailwind, The Trailer, Rim Runner, Bench Guard, Bench Wing]
    deck: {Outlet: 3, Transition Three: 1, Quick Swing: 1, Slash: 2, Chase Down: 2, Chase-Down Block: 2, Full-Court Trap: 1}
    offenses: [Spread, Five Out]
    defenses: [Press, 3-2 Zone]
  Anvils:
    text: They pound the ball inside, and own the glass.
    roster: [The Foreman, Rivet, Crowbar, Sledge, The Wall, Center, Power Forward]
    deck: {Post Up: 2, Tip-In: 2, Pack the Paint: 1, Body Up: 2, Box Out: 2}
    offenses: [Post, Elbow]
    defenses: [2-3 Zone, Man]
  Archers:
    text: They live behind the arc.
    roster: [The Fletcher, Tinderbox, Corner Pocket, Longbow, Stretch, Shooting Guard, Bench Big]
    deck: {Catch and Shoot: 3, Heat Check: 2, Shooter's Roll: 1, Pick and Pop: 2, Wide Open: 2, Step Back: 2, Pin Down: 1, Ice the Shooter: 1}
    offenses: [Five Out, Spread, Elbow]
    defenses: [3-2 Zone, Man, 2-3 Zone]
  Nettles:
    text: They press, reach and talk until the ball comes loose.
    roster: [The Pickpocket, The Heckler, Burr, Thistle, Bramble, Bench Guard, Small Forward]
    deck: {Double Team: 3, Jump the Lane: 3, Full-Court Trap: 1, Trash Talk: 2, Body Up: 1, Ice the Shooter: 1, Outlet: 2, Slash: 2, Crossover: 2}
    offenses: [Spread, Elbow]
    defenses: [Press, Man]
  Clockmakers:
    text: They pass and screen until someone is open.
    roster: [The Old Hand, Mainspring, Pendulum, Ratchet, The Pivot, Point Guard, Bench Big]
    deck: {Court Vision: 2, Quick Swing: 1, Pin Down: 1, Catch and Shoot: 3, Pick and Pop: 1, Stunt and Recover: 2}
    offenses: [Elbow, Spread]
    defenses: [Man, 3-2 Zone, 2-3 Zone]
  Soloists:
    text: One star, and four who clear the way.
    roster: [The Closer, The Understudy, Stagehand, Roadie, The Bouncer, Bench Wing, Bench Big]
    deck: {Hero Ball: 1, Triple Threat: 3, Crossover: 2, Slash: 2, Heat Check: 1, Pump Fake: 2, Shooter's Roll: 1, Trash Talk: 1, Pack the Paint: 1, Box Out: 2}
    offenses: [Spread, Elbow, Five Out]
    defenses: [Man, 2-3 Zone]

version: 0
phase: offense
possession: away
ball: 2
period: 4
game_clock: 9
shot_clock: 8
break_clock: 2
rhythm: true
set: false
read: Block
home:
  score: 51
  fouls: 5
  timeouts: 0
  offense: Elbow
  defense: 2-3 Zone
  hand: [Block, Outlet]
  discard: [Block, Block, Slash]
  lineup: [Bench Guard, Shooting Guard, Small Forward, Bench Big, Center]
  hexes: [[11, 7], [6, 8], [5, 3], [4, 12], [13, 7]]
  tired: [2]
  beaten: [1]
away:
  score: 50
  hand: [Post Up]
  hexes: [[7, 9], [12, 8], [8, 2], [3, 7], [2, 10]]
  hot: [2]
  cold: [5]

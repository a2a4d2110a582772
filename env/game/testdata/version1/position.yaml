version: 1
read: Block
home: {team: Anvils, reaction: Tip-In, statuses: {Rattled: [1]}, hand: [Triple Threat, Post Up]}
away: {team: Nettles, reaction: Chase-Down Block}

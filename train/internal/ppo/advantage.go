package ppo

// trajectory is one game slot's decisions in order, spaced by stride. It may run through several games.
type trajectory struct {
	samples        []sample
	stride, length int
}

// chain is what lies ahead of one seat in one channel.
type chain struct {
	// ahead is the value of the seat's next decision, plus the rewards on the way there.
	ahead float32
	// The next decision's advantage, under each of the two lambdas.
	policyTrace, valueTrace float32
}

// estimate sets advantages and value targets by generalised advantage estimation, without discount.
//
// Each seat's decisions form a chain of their own, since a seat may move twice in a row and the
// rival's value knows nothing of its hand. Where the rollout is cut, both seats bootstrap from the
// values of the seat then to move; the end of a game is a true ending. The advantage is the
// weighted sum of the channels'.
func (t trajectory) estimate(nextSeat int, nextValues channels, lambda, valueLambda float32, weights channels) {
	var chains [2][len(weights)]chain
	for c, value := range nextValues {
		chains[nextSeat][c].ahead, chains[1-nextSeat][c].ahead = value, -value
	}
	for step := t.length - 1; step >= 0; step-- {
		s := &t.samples[step*t.stride]
		if s.payoff.Over {
			clear(chains[:])
		}
		s.advantage = 0
		for c, reward := range s.payoff.Rewards {
			chains[0][c].ahead += reward
			chains[1][c].ahead -= reward
			own := &chains[s.seat][c]
			surprise := own.ahead - s.values[c]
			*own = chain{s.values[c], surprise + lambda*own.policyTrace, surprise + valueLambda*own.valueTrace}
			s.advantage += weights[c] * own.policyTrace
			s.targets[c] = s.values[c] + own.valueTrace
		}
	}
}

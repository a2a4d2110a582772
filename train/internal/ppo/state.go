package ppo

import (
	"encoding/binary"
	"fmt"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/tensorfile"
)

func (l *Learner) vectors() map[string][]float32 {
	return map[string][]float32{
		"weights": l.network.Params, "average": l.average.Params, "adam.mean": l.optimizer.mean, "adam.square": l.optimizer.square,
	}
}

// Save puts all that the next iterations depend on into a file.
func (l *Learner) Save(file *tensorfile.File) {
	file.Metadata["steps"] = strconv.FormatInt(l.steps, 10)
	file.Metadata["updates"] = strconv.FormatInt(l.optimizer.updates, 10)
	for name, vector := range l.vectors() {
		file.PutFloats(name, []int{len(vector)}, vector)
	}
	// Each game is its stream, the length of its state, and its state.
	var games []byte
	for _, g := range l.groups {
		for i, game := range g.games {
			state := game.Save()
			games = binary.LittleEndian.AppendUint64(games, uint64(g.streams[i]))
			games = append(binary.LittleEndian.AppendUint32(games, uint32(len(state))), state...)
		}
	}
	file.PutBytes("games", games)
}

// Restore goes on from a Save by a learner of the same shape and number of games.
func (l *Learner) Restore(file *tensorfile.File) error {
	counters := file.Metadata["steps"] + " " + file.Metadata["updates"]
	if _, err := fmt.Sscan(counters, &l.steps, &l.optimizer.updates); err != nil || l.steps < 0 || l.optimizer.updates < 0 {
		return badinput.Errorf("its counts of steps and updates are not readable")
	}
	for name, vector := range l.vectors() {
		if err := file.Floats(name, []int{len(vector)}, vector); err != nil {
			return err
		}
	}
	const headerSize = 8 + 4
	games := file.Bytes("games")
	for _, g := range l.groups {
		for i, game := range g.games {
			if len(games) < headerSize || int64(len(games)-headerSize) < int64(binary.LittleEndian.Uint32(games[8:])) {
				return badinput.Errorf("it holds fewer games than the settings ask for")
			}
			end := headerSize + int(binary.LittleEndian.Uint32(games[8:]))
			g.streams[i] = rng.Stream(binary.LittleEndian.Uint64(games))
			if err := game.Restore(games[headerSize:end]); err != nil {
				return err
			}
			games = games[end:]
		}
	}
	return nil
}

package policy

import "slices"

// BundledName is the name of the checkpoint in a folder from halfcourt export.
const BundledName = "model.safetensors"

// MaskedLogit is the logit that an exported model gives an illegal action. It is finite, so that JSON can hold it.
const MaskedLogit = -1e9

// Masked returns what the exported model does for one observation: a new slice with a logit for
// every action, and the expected result from -1 to 1.
func (e *Evaluator) Masked(obs []float32, legal []int) (logits []float32, value float32) {
	e.Run(obs)
	logits = slices.Repeat([]float32{MaskedLogit}, e.network.Shape.Actions)
	for i, logit := range e.Logits(0, legal) {
		logits[legal[i]] = logit
	}
	return logits, max(-1, min(1, e.Values(0)[OutcomeValue]))
}

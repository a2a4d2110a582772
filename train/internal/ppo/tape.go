package ppo

import (
	"fmt"

	"gorgonia.org/gorgonia"
)

// tape runs the ops of a gorgonia graph in order, on the calling goroutine. Gorgonia's own tape machine locks
// a thread and hands each run to another goroutine, for the sake of CUDA, which costs a fifth of the training speed.
type tape struct {
	steps  []*instruction
	byNode map[*gorgonia.Node]*instruction
}

type instruction struct {
	op       gorgonia.Op
	inputs   []*instruction
	operands []gorgonia.Value
	result   gorgonia.Value
	// fixed marks a result that follows from constants alone, and so is computed once.
	fixed bool
}

// record adds some nodes, each after all that it depends on.
func (t *tape) record(nodes ...*gorgonia.Node) {
	for _, node := range nodes {
		if t.byNode[node] != nil {
			continue
		}
		step := &instruction{op: node.Op(), result: node.Value(), fixed: node.Op() != nil}
		for children := node.Graph().From(node.ID()); children.Next(); {
			child := children.Node().(*gorgonia.Node)
			t.record(child)
			step.inputs, step.operands = append(step.inputs, t.byNode[child]), append(step.operands, nil)
			step.fixed = step.fixed && t.byNode[child].fixed
		}
		if t.byNode[node] = step; len(step.inputs) > 0 {
			t.steps = append(t.steps, step)
		}
	}
}

func (t *tape) run() (err error) {
	for _, step := range t.steps {
		if step.fixed && step.result != nil {
			continue
		}
		for i, input := range step.inputs {
			step.operands[i] = input.result
		}
		if op, reuses := step.op.(gorgonia.UsePreallocDoer); reuses && step.result != nil {
			step.result, err = op.UsePreallocDo(step.result, step.operands...)
		} else {
			step.result, err = step.op.Do(step.operands...)
		}
		if err != nil {
			return fmt.Errorf("%v: %w", step.op, err)
		}
	}
	return nil
}

func (t *tape) value(node *gorgonia.Node) gorgonia.Value { return t.byNode[node].result }

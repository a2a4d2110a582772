package ppo

import (
	"hash"
	"hash/fnv"
	"slices"

	"github.com/chewxy/hm"
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"
)

// fusedOp is a gorgonia operation that runs a function on plain float32 slices, into a buffer of its own.
type fusedOp struct {
	// name must be unique in a graph, or gorgonia merges the nodes.
	name    string
	inputs  gorgonia.Nodes
	shape   tensor.Shape
	compute func(out []float32, in [][]float32)
	// gradients builds the gradient of each input from the output's. It is nil for an op that is itself a gradient.
	gradients func(output, gradient *gorgonia.Node) gorgonia.Nodes
	// constant counts the leading inputs that take no gradient.
	constant int
	// backing, if not nil, is the result's buffer.
	backing []float32

	result   *tensor.Dense
	operands [][]float32
}

func (op *fusedOp) apply() *gorgonia.Node {
	if op.backing == nil {
		op.backing = make([]float32, op.shape.TotalSize())
	}
	op.result = tensor.New(tensor.WithShape(op.shape...), tensor.WithBacking(op.backing))
	op.operands = make([][]float32, len(op.inputs))
	return gorgonia.Must(gorgonia.ApplyOp(op, op.inputs...))
}

// gradientOp is an op whose result has the shape of the node that it is the gradient of.
func gradientOp(name string, of *gorgonia.Node, compute func(out []float32, in [][]float32), inputs ...*gorgonia.Node) *gorgonia.Node {
	return (&fusedOp{name: name, inputs: inputs, shape: of.Shape().Clone(), compute: compute}).apply()
}

// leaf is an input of a graph, which reads data in place.
func leaf(g *gorgonia.ExprGraph, name string, data []float32, shape ...int) *gorgonia.Node {
	return gorgonia.NewTensor(g, tensor.Float32, len(shape), gorgonia.WithName(name), gorgonia.WithShape(shape...),
		gorgonia.WithValue(tensor.New(tensor.WithShape(shape...), tensor.WithBacking(data))))
}

func floats(value gorgonia.Value) []float32 { return value.(*tensor.Dense).Float32s() }

func (op *fusedOp) Do(values ...gorgonia.Value) (gorgonia.Value, error) {
	for i, value := range values {
		op.operands[i] = floats(value)
	}
	op.compute(op.backing, op.operands)
	return op.result, nil
}

func (op *fusedOp) SymDiff(_ gorgonia.Nodes, output, gradient *gorgonia.Node) (gorgonia.Nodes, error) {
	return op.gradients(output, gradient), nil
}

func (op *fusedOp) DiffWRT(inputs int) []bool {
	differentiable := slices.Repeat([]bool{op.gradients != nil}, inputs)
	clear(differentiable[:op.constant])
	return differentiable
}

func (op *fusedOp) Type() hm.Type {
	var types []hm.Type
	for _, input := range op.inputs {
		types = append(types, gorgonia.TensorType{Dims: input.Dims(), Of: tensor.Float32})
	}
	return hm.NewFnType(append(types, gorgonia.TensorType{Dims: op.shape.Dims(), Of: tensor.Float32})...)
}

func (op *fusedOp) InferShape(...gorgonia.DimSizer) (tensor.Shape, error) {
	return op.shape.Clone(), nil
}

func (op *fusedOp) Arity() int            { return len(op.inputs) }
func (op *fusedOp) ReturnsPtr() bool      { return false }
func (op *fusedOp) CallsExtern() bool     { return false }
func (op *fusedOp) OverwritesInput() int  { return -1 }
func (op *fusedOp) String() string        { return op.name }
func (op *fusedOp) WriteHash(h hash.Hash) { _, _ = h.Write([]byte(op.name)) }

func (op *fusedOp) Hashcode() uint32 {
	h := fnv.New32a()
	op.WriteHash(h)
	return h.Sum32()
}

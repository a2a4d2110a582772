package net

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// kind is an entry of kinds.
type kind struct {
	// encoder is the version of the observations that a new network of this kind reads.
	encoder int
	// rowHidden is the default Shape.RowHidden; 0 for a kind that reads no rows.
	rowHidden int
	design    func(Shape) Design
}

// kinds holds each kind of network under its Shape.Kind. Each kind's file adds its own.
var kinds = map[string]kind{}

// FlatName is what users call the kind whose Shape.Kind is empty.
const FlatName = "flat"

// KindNames lists the kinds as users name them.
func KindNames() []string {
	names := slices.Sorted(maps.Keys(kinds))
	names[0] = FlatName
	return names
}

// NewShape returns the shape of a new network of a kind that is named as users do. Resized gives it the sizes that a ruleset decides.
func NewShape(name string, hidden []int, rowHidden int) Shape {
	s := Shape{Hidden: hidden, Kind: strings.ToLower(name)}
	if s.Kind == FlatName {
		s.Kind = ""
	}
	if s.Encoder = kinds[s.Kind].encoder; ReadsRows(s) {
		s.RowHidden = cmp.Or(rowHidden, kinds[s.Kind].rowHidden)
	}
	return s
}

// ReadsRows reports whether a shape's kind reads a row about each legal action.
func ReadsRows(s Shape) bool { return kinds[s.Kind].rowHidden > 0 }

// Design describes a network. The trunk turns an observation into features, a batch at a time.
type Design struct {
	Trunk []Dense
	Head  Head
}

// DesignOf takes a shape of a known kind. Each goroutine needs a Design of its own.
func DesignOf(s Shape) Design { return kinds[s.Kind].design(s) }

func (d Design) layers() []Dense { return slices.Concat(d.Trunk, d.Head.layers()) }

// Legal is what a network reads of one decision's legal actions.
type Legal struct {
	Actions []uint16
	// Rows holds Shape.RowInputs values for each action.
	Rows []float32
}

// Head scores one decision from its features.
type Head interface {
	// layers lists its weights, which become the Network's Policy and then its Value.
	layers() []Dense
	Logits(logits []float32, n *Network, features []float32, legal Legal)
	Values(n *Network, features []float32) [Values]float32
	// Backward fills a decision's cleared dFeatures, and adds its share to the gradient of the weights.
	Backward(dFeatures []float32, dNetwork, n *Network, features []float32, legal Legal, d *Gradient)
	// ExportLogits and ExportOutcome add the unmasked logits, and the outcome value, to an ONNX graph.
	ExportLogits(g Graph, n *Network, features string) string
	ExportOutcome(g Graph, n *Network, features string) string
}

// Gradient is that of a Head's outputs. Backward may overwrite Logits.
type Gradient struct {
	Logits []float32
	// OfPlayed is yet to be added to Logits[Played]. The flat head's sums round by the order in which it does so.
	Played   int
	OfPlayed float32
	Values   [Values]float32
}

// Graph builds an ONNX graph. Its methods return the name of the value that they add.
type Graph interface {
	Constant(name string, values []float32, shape ...int) string
	Integers(name string, values ...int) string
	Node(operator, output string, inputs ...string) string
}

// Export writes a network as an ONNX graph from obs, mask and any rows to logits and value.
// It uses few operators and no attribute, which asks the least of a runtime.
func Export(g Graph, n *Network) {
	design, features := DesignOf(n.Shape), "obs"
	for i, d := range design.Trunk {
		if features = gemm(g, d.Name, features, n.Hidden[i].Weight.Data, n.Hidden[i].Bias.Data); d.relu {
			features = g.Node("Relu", d.Name+".relu", features)
		} else if d.tanh {
			features = g.Node("Tanh", d.Name+".tanh", features)
		}
	}
	scalar := func(name string, value float32) string { return g.Constant(name, []float32{value}) }
	logits := design.Head.ExportLogits(g, n, features)
	g.Node("Where", "logits", g.Node("Greater", "legal", "mask", scalar("half", 0.5)), logits, scalar("masked_logit", MaskedLogit))
	g.Node("Clip", "value", design.Head.ExportOutcome(g, n, features), scalar("loss", -1), scalar("win", 1))
}

func gemm(g Graph, name, input string, weight, bias []float32) string {
	return g.Node("Gemm", name, input, g.Constant(name+".weight", weight, len(weight)/len(bias), len(bias)), g.Constant(name+".bias", bias, len(bias)))
}

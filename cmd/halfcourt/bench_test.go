package main

import (
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/internal/kernel"
)

func TestBenchMeasuresAllThreeAndSaysWhat(t *testing.T) {
	args := []string{"bench", "--time", "10ms", "--rules", "mini", "--hidden", "16", "--envs", "32", "--horizon", "4", "--minibatch", "64", "--workers", "1"}
	var result map[string]any
	succeed(t, &result, args...)
	for _, key := range []string{"env_steps_per_s", "inference_per_s", "train_steps_per_s"} {
		if rate, _ := result[key].(float64); rate <= 0 {
			t.Errorf("%s is %v", key, result[key])
		}
	}
	wantInText(t, succeed(t, nil, args...), "environment", "inference", "training", "workers: 1", "flat network", "[16]", kernel.Instructions())
	wantRefusal(t, []string{"bench", "--envs", "33"}, "envs", "multiple of 32")
}

func TestBenchMeasuresTheLookaheadNetwork(t *testing.T) {
	small := []string{"bench", "--time", "10ms", "--rules", "mini", "--hidden", "16", "--envs", "32", "--horizon", "4", "--minibatch", "64"}
	for _, choice := range [][]string{{"--network", "lookahead"}, {"--config", "coach"}} {
		var got benchResult
		succeed(t, &got, slices.Concat(small, choice)...)
		if got.Network.Kind != "lookahead" || got.Inference <= 0 || got.TrainSteps <= 0 || got.Kernel != kernel.Name() || got.Instructions != kernel.Instructions() {
			t.Errorf("%v: got %+v", choice, got)
		}
	}
	wantRefusal(t, []string{"bench", "--network", "deep"}, "network", "lookahead")
	wantRefusal(t, []string{"bench", "--serve", "--network", "lookahead"}, "--network is for")
}

func TestBenchServe(t *testing.T) {
	args := []string{"bench", "--serve", "--rules", "mini", "--bot", "scripted", "--games", "2", "--rounds", "2"}
	var result struct {
		Finished int                           `json:"games_finished"`
		Heaps    []int                         `json:"heap_bytes"`
		Move     struct{ Median, P99 float64 } `json:"bot_move_ms"`
	}
	if succeed(t, &result, args...); result.Finished != 4 || len(result.Heaps) != 2 || result.Move.Median <= 0 || result.Move.P99 < result.Move.Median {
		t.Errorf("got %+v", result)
	}
	wantInText(t, succeed(t, nil, args...), "4 finished against scripted, 2 at once; 0 errors", "99th percentile")
	wantRefusal(t, []string{"bench", "--games", "2"}, "add --serve")
	wantRefusal(t, []string{"bench", "--serve", "--time", "1s"}, "--time is for")
}

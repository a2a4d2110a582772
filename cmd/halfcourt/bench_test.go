package main

import "testing"

func TestBenchMeasuresAllThreeAndSaysWhat(t *testing.T) {
	args := []string{"bench", "--time", "10ms", "--rules", "mini", "--hidden", "16", "--envs", "32", "--horizon", "4", "--minibatch", "64", "--workers", "1"}
	var result map[string]any
	succeed(t, &result, args...)
	for _, key := range []string{"env_steps_per_s", "inference_per_s", "train_steps_per_s"} {
		if rate, _ := result[key].(float64); rate <= 0 {
			t.Errorf("%s is %v", key, result[key])
		}
	}
	wantInText(t, succeed(t, nil, args...), "environment", "inference", "training", "workers: 1", "[16]")
	wantRefusal(t, []string{"bench", "--envs", "33"}, "envs", "multiple of 32")
}

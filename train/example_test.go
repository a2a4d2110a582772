package train_test

import (
	"context"
	"fmt"
	"log"

	"github.com/halfcourt-rl/halfcourt/train"
)

func ExampleTrainer() {
	settings, err := train.LoadSettings("quick")
	if err != nil {
		log.Fatal(err)
	}
	settings.Rules, settings.Hidden, settings.Steps = "mini", []int{16}, 1000
	settings.Envs, settings.Horizon, settings.Minibatch = 32, 16, 256
	trainer, err := train.NewTrainer(settings, nil)
	if err != nil {
		log.Fatal(err)
	}
	if err := trainer.Train(context.Background(), func(steps int64) { fmt.Println(steps, "steps") }); err != nil {
		log.Fatal(err)
	}
	fmt.Println("a bot for", trainer.Checkpoint().Rules.Name)
	// Output:
	// 512 steps
	// 1024 steps
	// a bot for mini
}

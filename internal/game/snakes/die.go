package snakes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

// The dice that have names.
const (
	FairDie   = "fair"
	LoadedDie = "loaded"
)

// Faces is the number of faces on a die.
const Faces = 6

const maxWeight = 1_000_000

// die is a way to roll. Its String is its spelling in the dice option.
type die interface {
	fmt.Stringer
	roll(rng *rand.Rand) int
	// weights gives the odds of each face, from one to six.
	weights() [Faces]int
	// describe names the die within a sentence.
	describe() string
}

type fairDie struct{}

func (fairDie) roll(rng *rand.Rand) int { return 1 + rng.IntN(Faces) }
func (fairDie) weights() [Faces]int     { return [Faces]int{1, 1, 1, 1, 1, 1} }
func (fairDie) describe() string        { return "a fair die" }
func (fairDie) String() string          { return FairDie }

// loadedDie shows a six half of the time.
type loadedDie struct{}

func (d loadedDie) roll(rng *rand.Rand) int { return weightedDie(d.weights()).roll(rng) }
func (loadedDie) weights() [Faces]int       { return [Faces]int{1, 1, 1, 1, 1, 5} }
func (loadedDie) describe() string          { return "a loaded die" }
func (loadedDie) String() string            { return LoadedDie }

type weightedDie [Faces]int

func (d weightedDie) roll(rng *rand.Rand) int {
	total := 0
	for _, weight := range d {
		total += weight
	}
	face := 0
	for left := rng.IntN(total); left >= 0; face++ {
		left -= d[face]
	}
	return face
}

func (d weightedDie) weights() [Faces]int { return d }
func (d weightedDie) describe() string    { return "a die weighted " + d.String() }
func (d weightedDie) String() string {
	return fmt.Sprintf("%d,%d,%d,%d,%d,%d", d[0], d[1], d[2], d[3], d[4], d[5])
}

func tidyDie(typed string) (string, error) {
	d, err := parseDie(typed)
	if err != nil {
		return "", err
	}
	return d.String(), nil
}

func parseDie(typed string) (die, error) {
	switch strings.ToLower(typed) {
	case FairDie:
		return fairDie{}, nil
	case LoadedDie:
		return loadedDie{}, nil
	}
	items := splitList(typed)
	if len(items) != Faces {
		return nil, game.BadOption("%s is not a die. Choose fair, loaded, or six weights like 1,1,1,1,1,5.",
			refusal.Quote(typed))
	}
	var d weightedDie
	for i, item := range items {
		weight, err := strconv.Atoi(item)
		if err != nil || weight < 0 || weight > maxWeight {
			return nil, game.BadOption("A weight must be a whole number from 0 to %d, not %s.",
				maxWeight, refusal.Quote(item))
		}
		d[i] = weight
	}
	switch slices.Max(d[:]) {
	case 0:
		return nil, game.BadOption("That die has no face to land on. Give at least one a weight above 0.")
	case slices.Min(d[:]):
		return fairDie{}, nil
	}
	return d, nil
}

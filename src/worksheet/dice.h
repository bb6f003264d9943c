/* Random numbers that no library, machine or release can change: SplitMix64.
 * C leaves the order of operands and arguments open, so roll at most once in an expression. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

static inline uint64_t dice_roll(Dice *dice)
{
    uint64_t z = dice->state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* Both ends are included. */
static inline int dice_between(Dice *dice, int least, int most)
{
    return least + (int)(dice_roll(dice) % (uint64_t)(most - least + 1));
}

static inline bool dice_one_in(Dice *dice, int odds)
{
    return dice_between(dice, 1, odds) == 1;
}

/* Folds a number into a hash. */
static inline uint64_t dice_stir(uint64_t hash, uint64_t number)
{
    Dice dice = {hash};
    dice.state = dice_roll(&dice) ^ number;
    return dice_roll(&dice);
}

static inline uint64_t dice_stir_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = dice_stir(hash, (unsigned char)*text);
    return hash;
}

/* Clobber and Kōnane. A step is the stone that moves, and its set says where to. */
#include "rules/playout/playout.h"

enum { DIRECTIONS = 4 };

static int clobber_steps(const PlayoutBoard *board, Player player, Squares *sets)
{
    Squares own = board->pieces[player], other = board->pieces[opponent_of(player)];
    sets[0] = own & other >> 1;
    sets[1] = own & other << 1;
    sets[2] = own & other >> (board->stride & 63);
    sets[3] = own & other << (board->stride & 63);
    return DIRECTIONS;
}

static bool clobber_make(PlayoutBoard *board, Player player, int set, int square, Move *move)
{
    *move = (Move){.from = square, .to = square + playout_direction(board, set)};
    Squares target = square_bit((int)move->to);
    board->pieces[player] ^= square_bit(square) | target;
    board->pieces[opponent_of(player)] ^= target;
    return true;
}

const PlayoutRules clobber_playout = {.steps = clobber_steps, .make = clobber_make};

/* The first four sets are the single jumps, the next four the double ones, and so on. */
static int konane_steps(const PlayoutBoard *board, Player player, Squares *sets)
{
    Squares jumpers[DIRECTIONS], any = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int back = -playout_direction(board, direction);
        jumpers[direction] = squares_shifted(
            board->pieces[opponent_of(player)] & squares_shifted(board->empty, back), back);
        any |= sets[direction] = jumpers[direction] & board->pieces[player];
    }
    int count = DIRECTIONS;
    for (; any != 0 && count < PLAYOUT_MOST_SETS; count += DIRECTIONS) {
        any = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int back = -playout_direction(board, direction);
            jumpers[direction] = squares_shifted(squares_shifted(jumpers[direction], back), back);
            any |= sets[count + direction] =
                sets[count - DIRECTIONS + direction] & jumpers[direction];
        }
    }
    return count;
}

static bool konane_make(PlayoutBoard *board, Player player, int set, int square, Move *move)
{
    int distance = playout_direction(board, set % DIRECTIONS), to = square;
    Squares taken = 0;
    for (int jump = 0; jump <= set / DIRECTIONS; jump++, to += 2 * distance)
        taken |= square_bit(to + distance);
    *move = (Move){.from = square, .to = to};
    board->pieces[player] ^= square_bit(square) | square_bit(to);
    board->pieces[opponent_of(player)] ^= taken;
    board->empty ^= square_bit(square) | square_bit(to) | taken;
    return true;
}

const PlayoutRules konane_playout = {.steps = konane_steps, .make = konane_make};

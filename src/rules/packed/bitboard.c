#include "rules/packed/bitboard.h"

/* Both planes at once, which the compiler keeps in one vector register. */
typedef Bits Pair __attribute__((vector_size(2 * sizeof(Bits))));

typedef struct {
    int rows, columns;
} BitExtent;

static bool choose_frame(BitExtent extent, BitFrame *frame)
{
    for (*frame = FRAME_8X8; *frame <= FRAME_1X64; (*frame)++) {
        if (extent.columns <= 1 << *frame)
            return extent.rows <= 64 >> *frame;
    }
    return false;
}

bool bitboard_from_grid(const Grid *grid, bool with_open, Planes *planes, BitFrame *frame)
{
    bool tall = grid->rows > grid->columns;
    if (!choose_frame((BitExtent){MIN(grid->rows, grid->columns), MAX(grid->rows, grid->columns)},
                      frame))
        return false;
    *planes = (Planes){0};
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            Piece piece = grid->cells[row * grid->columns + column];
            Bits cell = (Bits)1 << (tall ? (column << *frame) + row : (row << *frame) + column);
            bool open = with_open && piece == PIECE_NONE;
            planes->of[LEFT] |= open || piece == PIECE_LEFT ? cell : 0;
            planes->of[RIGHT] |= open || piece == PIECE_RIGHT ? cell : 0;
        }
    }
    return true;
}

IN_FRAME Pair crop(Pair pair, BitFrame frame, BitExtent *extent)
{
    Bits shape = pair[LEFT] | pair[RIGHT], columns = shape;
#pragma GCC unroll 3
    for (int level = 5; level >= (int)frame; level--)
        columns = (columns | columns >> (1 << level)) & (((Bits)1 << (1 << level)) - 1);
    int top = __builtin_ctzll(shape) >> frame, west = __builtin_ctzll(columns);
    extent->rows = ((63 - __builtin_clzll(shape)) >> frame) - top + 1;
    extent->columns = 64 - __builtin_clzll(columns) - west;
    return pair >> ((top << frame) + west);
}

/* Exchanges neighbouring blocks of 2^level bits, for each level in a range. */
IN_FRAME Pair reverse_levels(Pair pair, int first, int end)
{
#pragma GCC unroll 6
    for (int level = first; level < end; level++) {
        Bits low = UINT64_MAX / (((Bits)1 << (1 << level)) + 1);
        pair = (pair & low) << (1 << level) | (pair >> (1 << level) & low);
    }
    return pair;
}

IN_FRAME Pair transpose(Pair pair)
{
    Pair moved = (pair ^ pair >> 7) & 0x00AA00AA00AA00AAU;
    pair ^= moved ^ moved << 7;
    moved = (pair ^ pair >> 14) & 0x0000CCCC0000CCCCU;
    pair ^= moved ^ moved << 14;
    moved = (pair ^ pair >> 28) & 0x00000000F0F0F0F0U;
    return pair ^ moved ^ moved << 28;
}

typedef struct {
    uint64_t words[2];
    bool negated;
} Least;

IN_FRAME void consider(Least *least, Bits left, Bits right)
{
    Bits low = MIN(left, right), high = left ^ right ^ low;
#ifdef __SIZEOF_INT128__
    bool better =
        ((__uint128_t)low << 64 | high) < ((__uint128_t)least->words[0] << 64 | least->words[1]);
#else
    bool better = low != least->words[0] ? low < least->words[0] : high < least->words[1];
#endif
    Bits take = -(Bits)better;
    least->words[0] ^= (least->words[0] ^ low) & take;
    least->words[1] ^= (least->words[1] ^ high) & take;
    least->negated ^= (least->negated ^ (right < left)) & better;
}

IN_FRAME void consider_with_flip(Least *least, Pair pair, int rows, BitFrame frame)
{
    consider(least, pair[LEFT], pair[RIGHT]);
    if (rows == 1 || frame == FRAME_1X64)
        return;
    int slack = 64 - (rows << frame);
    if (frame == FRAME_8X8) {
        consider(least, __builtin_bswap64(pair[LEFT]) >> slack,
                 __builtin_bswap64(pair[RIGHT]) >> slack);
    } else {
        pair = reverse_levels(pair, frame, 6) >> slack;
        consider(least, pair[LEFT], pair[RIGHT]);
    }
}

IN_FRAME void consider_mirrors(Least *least, Pair pair, BitExtent extent, BitFrame frame)
{
    consider_with_flip(least, pair, extent.rows, frame);
    pair = reverse_levels(pair, 0, frame) >> ((1 << frame) - extent.columns);
    consider_with_flip(least, pair, extent.rows, frame);
}

/* Into a frame with shorter rows, which the region is known to fit. */
static Planes reframe(Pair pair, int rows, BitFrame from, BitFrame to)
{
    Pair moved = {0};
    for (int row = 0; row < rows; row++)
        moved |= (pair >> (row << from) & (((Bits)1 << (1 << to)) - 1)) << (row << to);
    return (Planes){{moved[LEFT], moved[RIGHT]}};
}

G_GNUC_NO_INLINE static void put_narrowed(Sink *sink, const Search *searches, Planes region,
                                          BitFrame frame)
{
    bitboard_put(sink, searches, region, frame);
}

IN_FRAME void put(Sink *sink, const Search *searches, Planes region, BitFrame frame)
{
    BitExtent extent;
    Pair pair = crop((Pair){region.of[LEFT], region.of[RIGHT]}, frame, &extent);
    if (frame != FRAME_8X8 && extent.columns <= 1 << (frame - 1)) {
        BitFrame squarer;
        choose_frame(extent, &squarer);
        put_narrowed(sink, searches, reframe(pair, extent.rows, frame, squarer), squarer);
        return;
    }
    Least least = {{UINT64_MAX, UINT64_MAX}, false};
    if (extent.rows <= extent.columns)
        consider_mirrors(&least, pair, extent, frame);
    if (frame == FRAME_8X8 && extent.rows >= extent.columns)
        consider_mirrors(&least, transpose(pair), (BitExtent){extent.columns, extent.rows}, frame);
    sink_region(sink, &searches[frame - FRAME_8X8], (Key){least.words, 2}, least.negated);
}

BIT_CLONES static void put_in_any_frame(Sink *sink, const Search *searches, Planes region,
                                        BitFrame frame)
{
    switch (frame) {
    case FRAME_8X8:
        put(sink, searches, region, FRAME_8X8);
        break;
    case FRAME_4X16:
        put(sink, searches, region, FRAME_4X16);
        break;
    case FRAME_2X32:
        put(sink, searches, region, FRAME_2X32);
        break;
    case FRAME_1X64:
        put(sink, searches, region, FRAME_1X64);
        break;
    }
}

void bitboard_put(Sink *sink, const Search searches[BITBOARD_FRAMES], Planes region, BitFrame frame)
{
    put_in_any_frame(sink, searches, region, frame);
}

/* Several sets of cells side by side, for code without branches to work on at once. There are four
 * in a file that defines BIT_AVX2 (see base/dispatch.h), and otherwise Lanes is just Cells.
 *
 * C's operators apply to each lane, and a plain operand to all. A comparison of Tallies is 1 or −1
 * where it holds, so use only its lowest bit. */
#pragma once

#include "rules/packed/cells.h"

#include <stdbool.h>

#ifdef BIT_AVX2

#include <immintrin.h>

#define LANE_COUNT 4

typedef Cells Lanes __attribute__((vector_size(32)));

/* A small integer for each lane, in the lowest of its four parts. */
typedef int16_t Tally __attribute__((vector_size(32)));

BIT_INLINE Tally lanes_count(Lanes lanes)
{
    __m256i bits =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m256i low = _mm256_shuffle_epi8(bits, (__m256i)(lanes & 0x0F0F0F0F0F0F0F0FU));
    __m256i high = _mm256_shuffle_epi8(bits, (__m256i)(lanes >> 4 & 0x0F0F0F0F0F0F0F0FU));
    return (Tally)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
}

BIT_INLINE Lanes lanes_load(const Cells *cells)
{
    return (Lanes){cells[0], cells[1], cells[2], cells[3]};
}

BIT_INLINE Cells lanes_at(Lanes lanes, int lane)
{
    return lanes[lane];
}

/* Every cell in a lane that has any, and none in the rest. */
BIT_INLINE Lanes lanes_if_any(Lanes lanes)
{
    return (Lanes)(lanes != 0);
}

BIT_INLINE Tally tally_of(int n)
{
    return (Tally)_mm256_set1_epi16((int16_t)n);
}

BIT_INLINE int tally_at(Tally tally, int lane)
{
    return tally[4 * lane];
}

BIT_INLINE Tally tally_min(Tally a, Tally b)
{
    return (Tally)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

/* A bit for each lane whose tally is at most `most`. */
BIT_INLINE unsigned tally_at_most(Tally tally, int most)
{
    return _mm256_movemask_pd((__m256d)((Lanes)(tally <= tally_of(most)) << 48));
}

#else

#define LANE_COUNT 1

typedef Cells Lanes;
typedef int Tally;

BIT_INLINE Tally lanes_count(Lanes lanes)
{
    return cells_count(lanes);
}

BIT_INLINE Lanes lanes_load(const Cells *cells)
{
    return cells[0];
}

BIT_INLINE Cells lanes_at(Lanes lanes, __attribute__((unused)) int lane)
{
    return lanes;
}

BIT_INLINE Lanes lanes_if_any(Lanes lanes)
{
    return -(Lanes)(lanes != 0);
}

BIT_INLINE Tally tally_of(int n)
{
    return n;
}

BIT_INLINE int tally_at(Tally tally, __attribute__((unused)) int lane)
{
    return tally;
}

BIT_INLINE Tally tally_min(Tally a, Tally b)
{
    return a < b ? a : b;
}

BIT_INLINE unsigned tally_at_most(Tally tally, int most)
{
    return tally <= most;
}

#endif

BIT_INLINE Lanes lanes_of(Cells cells)
{
    return (Lanes){0} | cells;
}

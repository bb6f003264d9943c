#define CELLS_BITS 128

#ifdef __SIZEOF_INT128__
#include "rules/packed/dominoes-body.h"

DEFINE_FRAME(16)
DEFINE_FRAME(32)
DEFINE_FRAME(64)

bool dominoes_pack_128(const Landscape *board, Sink *sink)
{
    return pack_16(board, sink) || pack_32(board, sink) || pack_64(board, sink);
}
#endif

#include "rules/packed/dominoes-body.h"

DEFINE_FRAME(8)
DEFINE_FRAME(16)
DEFINE_FRAME(32)

bool dominoes_pack_64(const Landscape *board, Sink *sink)
{
    return pack_8(board, sink) || pack_16(board, sink) || pack_32(board, sink);
}

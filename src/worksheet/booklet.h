/* A worksheet set in pages: every version's problems, and then every version's key.
 * A booklet is immutable and counted by reference, and any thread may draw it. Lengths are in
 * points. */
#pragma once

#include "draw/figure/figure.h"
#include "worksheet/worksheet.h"

#include <cairo.h>

typedef struct Booklet Booklet;

/* NULL if the budget halts. */
Booklet *booklet_new(const Worksheet *sheet, Budget *budget);
Booklet *booklet_ref(const Booklet *booklet);
void booklet_unref(Booklet *booklet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Booklet, booklet_unref)

const Worksheet *booklet_sheet(const Booklet *booklet);
const char *booklet_title(const Booklet *booklet);
int booklet_page_count(const Booklet *booklet);
Box booklet_page_box(const Booklet *booklet);

/* As its foot has it: "Version A · Key · Page 1 of 2". */
const char *booklet_page_name(const Booklet *booklet, int page);

/* Draws the ink, and not the paper. */
void booklet_draw_page(const Booklet *booklet, int page, cairo_t *cr);

/* Writes the file whole or not at all. It holds no date, so the same booklet gives the same
 * bytes. */
bool booklet_write_pdf(const Booklet *booklet, const char *path, Budget *budget, GError **error);

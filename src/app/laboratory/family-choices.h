/* The families that the laboratory's form offers, and the columns. */
#pragma once

/* Strings for people are marked with N_(). */
typedef struct {
    const char *title;
    const char *list;  /* in which SIZE and ROWS stand for the numbers of the form */
    const char *bound; /* what SIZE means */
    int size, largest;
    int rows; /* 0 if it has no ROWS */
} FamilyChoice;

typedef struct {
    const char *name, *title;
} ColumnChoice;

/* Each is ended by a row with no title. The columns begin with the position and the value. */
extern const FamilyChoice family_choices[];
extern const ColumnChoice column_choices[];

/* Free with g_free(). */
char *family_choice_list(const FamilyChoice *choice, int size, int rows);

/* The reverse: the choice that gives this list, with its numbers; or else the row with no title. */
const FamilyChoice *family_choice_of(const char *list, int *size, int *rows);

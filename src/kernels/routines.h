// The headers and types that routines and their parameters need, outside any one backend.
#ifndef GM_ROUTINES_H
#define GM_ROUTINES_H

#include "job.h"

#endif

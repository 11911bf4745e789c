#include "core/calls.hpp"
#include "core/study/api.hpp"

extern "C" void call(int function) { rummi::web::list_study_api(rummi::web::caller_of(function)); }

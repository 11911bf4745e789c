#include "core/calls.hpp"
#include "core/page/api.hpp"

extern "C" void call(int function) { rummi::web::list_page_api(rummi::web::caller_of(function)); }

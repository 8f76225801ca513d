// Many programmers' templates include this header of GCC's, name a type from it, and never use that type. So the names
// are declared here, and a program that does use one is refused.
#pragma once
namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
struct tree_order_statistics_node_update;
template <class...> class tree;
template <class...> class gp_hash_table;
}

# Runs in the sandbox. Its arguments are g++, its flags, and last the channel's descriptor.
#
# The request is two lines: more flags, and any addresses to look up. Standard input holds the
# solution, a NUL, and the unit that includes it. The program, or the places of the addresses, go
# to standard output.
set -e
channel=${!#}
echo R0000000000 >&"$channel"
read -r <&"$channel"
read -r -a flags <&"$channel"
read -r addresses <&"$channel"
exec {channel}>&-

LC_ALL=C IFS= read -r -d '' solution
printf '%s\n' "$solution" >solution.cpp
"${@:1:$#-1}" "${flags[@]}" ${addresses:+-gdwarf-4} -I/ladder -include prelude.hpp -x c++ - \
  -pie -fno-use-linker-plugin -L/ladder -Wl,--no-as-needed -ldriver -Wl,--as-needed \
  -o solution
if [[ $addresses ]]; then
  addr2line --pretty-print --functions --demangle --inlines --exe=solution $addresses
else
  exec /ladder/print_file solution
fi

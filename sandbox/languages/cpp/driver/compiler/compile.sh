# Runs in the sandbox. Its arguments are g++, its flags, and last the channel's descriptor.
#
# The request is a line: the headers' folder, and any addresses to look up. Standard input holds
# the solution, a NUL, and the unit that includes it. The library, or the places of the addresses,
# go to standard output.
set -e
channel=${!#}
echo R0000000000 >&"$channel"
read -r <&"$channel"
read -r headers addresses <&"$channel"
exec {channel}>&-

LC_ALL=C IFS= read -r -d '' solution
printf '%s\n' "$solution" >solution.cpp
# Symbols stay within the library, so a solution's global cannot stand in for the driver's.
"${@:1:$#-1}" ${addresses:+-gdwarf-4} "-I/ladder/$headers" -I/ladder -include prelude.hpp -x c++ - \
  -shared -fno-use-linker-plugin -Wl,-Bsymbolic,--no-undefined -L/ladder -lvalues -o solution.so
if [[ $addresses ]]; then
  addr2line --pretty-print --functions --demangle --inlines --exe=solution.so $addresses
else
  exec cat solution.so
fi

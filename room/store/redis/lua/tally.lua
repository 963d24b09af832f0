-- Returns how many things a holder has, and their bytes.
return {score(counts, ARGV[1]), score(sizes, ARGV[1])}

view-compare = Compare

view-solutions = Solutions

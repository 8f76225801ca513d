view-code = My code

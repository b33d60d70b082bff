// Runs before the modules, in any browser.

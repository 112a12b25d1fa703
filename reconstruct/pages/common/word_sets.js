// Lists of words that are used as sets, but keep the order in which the words were found.

export const union = (words, others) => [...new Set([...words, ...others])];

export const without = (words, others) => words.filter((word) => !others.includes(word));

export const areWords = (words) => Array.isArray(words) && words.every((word) => typeof word === "string");

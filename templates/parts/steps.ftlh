<#-- The arithmetic: for each step the formula in words, the numbers put in, and the result. -->
<#macro block working>
${working.markup}</#macro>

<#-- The one number, the sentence behind it, and what qualifies it. -->
<#macro block answer>
${answer.markup}</#macro>
